import type { Modifier } from '@dodeca/protocol';
import { ROLES } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { ARMOR, type Weight } from '../gear/armor.ts';
import { type Pool, poolOf } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { type SkillId, SKILLS } from './skills.ts';

export interface SkillUse {
  skill: SkillId;
  /** Of Knowledge. */
  topic?: string;
  /** Instead of the skill's usual score. */
  score?: Score;
  swimming?: boolean;
}

type Hindrance = Record<Weight, number>;

const STIFF: Hindrance = { light: 0, medium: -3, heavy: -3 };
const WEIGHTY: Hindrance = { light: 0, medium: -3, heavy: -6 };

/** What armour costs a skill, on top of what it costs every Dexterity roll. */
const HINDRANCES: Partial<Record<SkillId, Hindrance>> = {
  athletics: STIFF,
  acrobatics: STIFF,
  stealth: WEIGHTY,
};

const topicKey = (topic = ''): string => topic.trim().toLowerCase();

export const ranksIn = ({ skills }: Hero, { skill, topic }: SkillUse): number =>
  skills.find(
    (each) =>
      each.skill === skill && (skill !== 'knowledge' || topicKey(each.topic) === topicKey(topic)),
  )?.ranks ?? 0;

function training(hero: Hero, use: SkillUse): Modifier[] {
  const ranks = ranksIn(hero, use);
  const nimble = !hero.armor || ARMOR[hero.armor].weight === 'light';
  const favoured = nimble && SKILLS[use.skill].roles.includes(hero.role);
  return [
    { name: ranks === 1 ? 'Skill rank' : 'Skill ranks', amount: ranks },
    { name: ROLES[hero.role].name, amount: favoured ? 1 : 0 },
  ];
}

function hindrances({ armor }: Hero, { skill, swimming }: SkillUse): Modifier[] {
  if (!armor) return [];
  const { name, weight } = ARMOR[armor];
  return [
    { name: `${SKILLS[skill].name} in ${name}`, amount: HINDRANCES[skill]?.[weight] ?? 0 },
    { name: `Swimming in ${name}`, amount: swimming ? WEIGHTY[weight] : 0 },
  ];
}

/** A monster has no skills, and rolls the score alone. */
export function skillPool(sheet: Sheet, use: SkillUse, options: Options): Pool {
  const pool = poolOf(sheet, use.score ?? SKILLS[use.skill].score, 'check', options);
  if (sheet.kind === 'monster') return pool;
  const modifiers = [...training(sheet, use), ...pool.modifiers, ...hindrances(sheet, use)];
  return { ...pool, modifiers: modifiers.filter(({ amount }) => amount !== 0) };
}
