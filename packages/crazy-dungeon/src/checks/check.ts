// What is rolled, and with which pool. The browser works out odds with the same functions.
import { percent } from '@dodeca/adventuring/public';
import { chanceAbove, contest } from '@dodeca/dice';
import type { Modifier } from '@dodeca/protocol';
import { type Score, SCORE_NAMES } from '../creatures/scores.ts';
import { oddsOf, type Pool } from '../rolls/pool.ts';
import { type SkillId, SKILLS } from './skills.ts';

export interface SkillUse {
  skill: SkillId;
  /** Of Knowledge. */
  topic?: string;
  /** Instead of the skill's usual score. */
  score?: Score;
  swimming?: boolean;
}

export type Check = SkillUse | { skill?: undefined; score: Score; swimming?: boolean };

export interface Aptitude {
  skill: SkillId;
  topic?: string;
  /** Ranks or the Role speak for it. */
  trained: boolean;
  modifiers: Modifier[];
}

/** The parts from which the pool of any check of one creature is put together. */
export interface Aptitudes {
  scores: Record<Score, Pool>;
  /** Empty for a monster, which rolls the score alone. */
  skills: Aptitude[];
  swimming: Modifier[];
}

export const SUGGESTED_TNS = [
  { tn: 4, name: 'Easy' },
  { tn: 6, name: 'Normal' },
  { tn: 8, name: 'Hard' },
  { tn: 10, name: 'Very hard' },
  { tn: 12, name: 'Heroic' },
] as const;

/** What a sheet offers to roll. The untrained include swimming. */
export function skillChecks({ skills }: Aptitudes, trained: boolean): SkillUse[] {
  const checks = skills
    .filter((aptitude) => aptitude.trained === trained)
    .map(({ skill, topic }) => ({ skill, topic }));
  return trained ? checks : [...checks, { skill: 'athletics', swimming: true }];
}

const scoreFor = (check: Check): Score =>
  check.skill ? (check.score ?? SKILLS[check.skill].score) : check.score;

/** Such as "Knowledge (Magic)", or "Bluff with Mind". */
export function checkName(check: Check): string {
  const score = SCORE_NAMES[scoreFor(check)];
  if (!check.skill) return check.swimming ? `${score} (swimming)` : score;
  const { name, score: usual } = SKILLS[check.skill];
  const details = [check.topic, check.swimming && 'swimming'].filter(Boolean).join(', ');
  const skill = details ? `${name} (${details})` : name;
  return scoreFor(check) === usual ? skill : `${skill} with ${score}`;
}

function aptitudeFor(skills: Aptitude[], { skill, topic }: SkillUse): Aptitude | undefined {
  const wanted = skill === 'knowledge' ? topic?.trim().toLowerCase() : undefined;
  return skills.find((each) => each.skill === skill && each.topic?.toLowerCase() === wanted);
}

export function checkPool(aptitudes: Aptitudes, check: Check, extra?: Modifier): Pool {
  const pool = aptitudes.scores[scoreFor(check)];
  const aptitude = check.skill && aptitudeFor(aptitudes.skills, check);
  const modifiers = [
    ...(aptitude?.modifiers ?? []),
    ...(check.swimming ? aptitudes.swimming : []),
    ...pool.modifiers,
    ...(extra ? [extra] : []),
  ];
  return { ...pool, modifiers };
}

export const chanceToBeat = (pool: Pool, tn: number): string =>
  percent(chanceAbove(oddsOf(pool), tn));

export function chancesAgainst(ours: Pool, theirs: Pool): Record<'win' | 'tie' | 'lose', string> {
  const { win, tie, lose } = contest(oddsOf(ours), oddsOf(theirs));
  return { win: percent(win), tie: percent(tie), lose: percent(lose) };
}
