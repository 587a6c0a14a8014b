import {
  type Chapter,
  ours,
  type Row,
  rule,
  ruling,
  section,
  signed,
  sumOf,
  table,
  titled,
} from '@dodeca/adventuring/public';
import { inWords } from '@dodeca/protocol';
import { FREE_LORE } from '../characters/training.ts';
import { checkName, type SkillUse } from '../checks/check.ts';
import { skillPool } from '../checks/skill-pool.ts';
import { type Skill, SKILL_IDS, SKILLS } from '../checks/skills.ts';
import { newHero } from '../creatures/new-hero.ts';
import { ROLES } from '../creatures/roles.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { ARMOR, ARMOR_IDS, type Weight } from '../gear/armor.ts';
import type { Options } from '../settings/options.ts';

const HINDERING: Weight[] = ['medium', 'heavy'];

/** Asks the rule itself, about an untrained hero with nothing else to help or hinder. */
function penalty(use: SkillUse, weight: Weight, options: Options): string {
  const armor = ARMOR_IDS.find((id) => ARMOR[id].weight === weight) ?? null;
  const scores = { strength: 1, dexterity: 1, mind: 1, spirit: 1 };
  const hero = newHero({ role: 'fighter', race: 'human', scores, gold: 0, armor, items: {} });
  return signed(sumOf(skillPool(hero, use, options).modifiers));
}

function penaltyRows(options: Options): Row[] {
  const uses: SkillUse[] = SKILL_IDS.map((skill) => ({ skill }));
  return [...uses, { skill: 'athletics', swimming: true } as const].flatMap((use) => {
    const penalties = HINDERING.map((weight) => penalty(use, weight, options));
    return penalties.some(Boolean) ? { cells: [checkName(use), ...penalties] } : [];
  });
}

const skillRow = ({ name, score, roles, closedTo }: Skill): Row => ({
  cells: [
    name,
    SCORE_NAMES[score],
    inWords(roles.map((role) => ROLES[role].name)),
    closedTo ? ROLES[closedTo].name : '',
  ],
});

export const skills = (options: Options): Chapter => ({
  title: 'Skills',
  art: 'lockpicks',
  sections: [
    section(
      'Using a skill',
      rule(
        'Add your ranks in a skill to any roll that it bears on. A new hero spreads as many ranks as their Role and Mind give.',
      ),
      table(['Skill', 'Rolls', '+1 for', 'No ranks for'], Object.values(SKILLS).map(skillRow)),
      ours('Each skill has a usual score, and the GM may call for another.'),
      ruling(
        'Anyone may try any skill, and a Role’s +1 counts with no ranks too. Ranks have no limit, and never add to an attack.',
      ),
    ),
    section(
      SKILLS.knowledge.name,
      rule(
        `Each topic of Knowledge is a skill of its own. A Magic-User has ${FREE_LORE.ranks} free ranks in Knowledge (${FREE_LORE.topic}).`,
      ),
    ),
    section(
      'Skills in armour',
      rule(
        'Medium and Heavy armour hinder Athletics, Acrobatics, Stealth and swimming, and cost a Thief or Hunter their +1.',
      ),
      ruling(
        'That comes on top of what the armour costs every Dexterity roll, and swimming is a use of Athletics. These are the totals.',
      ),
      table(['Roll', ...HINDERING.map(titled)], penaltyRows(options)),
    ),
  ],
});
