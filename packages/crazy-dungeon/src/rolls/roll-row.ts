import type { Portrait, RollRow } from '@dodeca/protocol';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { POOL_DIE, type RolledPool } from './pool.ts';

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

export function rollRow(who: Portrait, pool: RolledPool, won: boolean): RollRow {
  const { score, rating, boost, extraDice, faces, modifiers, total } = pool;
  const best = faces.indexOf(pool.kept ?? Math.max(...faces));
  const sources = [
    `${SCORE_NAMES[score]} ${rating}`,
    ...(boost ? [`Boost +${boost}`] : []),
    ...extraDice.map((name) => unbroken(`${name} +1 die`)),
  ];
  return {
    who,
    basis: sources.join(', '),
    dice: faces.map((face, index) => ({ sides: POOL_DIE, face, kept: index === best })),
    modifiers,
    total,
    won,
  };
}
