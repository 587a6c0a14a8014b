import type { Modifier } from '@dodeca/protocol';
import { ROLES } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { suitOf, type Weight } from '../gear/armor.ts';
import { type Pool, poolOf } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { type Aptitude, type Aptitudes, checkPool, type SkillUse } from './check.ts';
import { SKILL_IDS, type SkillId, SKILLS, type Training } from './skills.ts';

type Hindrance = Record<Weight, number>;

const STIFF: Hindrance = { light: 0, medium: -3, heavy: -3 };
const WEIGHTY: Hindrance = { light: 0, medium: -3, heavy: -6 };

/** What armour costs a skill, on top of what it costs every Dexterity roll. */
const HINDRANCES: Partial<Record<SkillId, Hindrance>> = {
  athletics: STIFF,
  acrobatics: STIFF,
  stealth: WEIGHTY,
};

function hindered(hero: Hero, doing: string, hindrance?: Hindrance): Modifier[] {
  const suit = suitOf(hero);
  if (!suit || !hindrance) return [];
  const { name, weight } = suit;
  return hindrance[weight] ? [{ name: `${doing} in ${name}`, amount: hindrance[weight] }] : [];
}

function aptitudeOf(hero: Hero, { skill, topic, ranks }: Training): Aptitude {
  const { name, roles } = SKILLS[skill];
  const nimble = (suitOf(hero)?.weight ?? 'light') === 'light';
  const training = [
    { name: ranks === 1 ? 'Skill rank' : 'Skill ranks', amount: ranks },
    { name: ROLES[hero.role].name, amount: nimble && roles.includes(hero.role) ? 1 : 0 },
  ].filter(({ amount }) => amount !== 0);
  return {
    skill,
    ...(topic !== undefined && { topic }),
    trained: training.length > 0,
    modifiers: [...training, ...hindered(hero, name, HINDRANCES[skill])],
  };
}

/** Every skill, with Knowledge once for each topic and once more for all other topics. */
const trainingOf = ({ skills }: Hero): Training[] =>
  SKILL_IDS.flatMap((skill) => {
    const learnt = skills.filter((each) => each.skill === skill);
    const general = learnt.some(({ topic }) => topic === undefined);
    return general ? learnt : [...learnt, { skill, ranks: 0 }];
  });

export function aptitudesOf(sheet: Sheet, options: Options): Aptitudes {
  const pool = (score: Score): Pool => poolOf(sheet, score, 'check', options);
  const scores = {
    strength: pool('strength'),
    dexterity: pool('dexterity'),
    mind: pool('mind'),
    spirit: pool('spirit'),
  };
  if (sheet.kind === 'monster') return { scores, skills: [], swimming: [] };
  return {
    scores,
    skills: trainingOf(sheet).map((training) => aptitudeOf(sheet, training)),
    swimming: hindered(sheet, 'Swimming', WEIGHTY),
  };
}

export const skillPool = (sheet: Sheet, use: SkillUse, options: Options): Pool =>
  checkPool(aptitudesOf(sheet, options), use);
