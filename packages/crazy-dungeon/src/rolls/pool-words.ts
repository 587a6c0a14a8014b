import { signed } from '@dodeca/adventuring/public';
import type { Portrait, RollRow } from '@dodeca/protocol';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { type Pool, POOL_DIE, type RolledPool } from './pool.ts';

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

/** Where a pool's dice come from. */
const diceSources = ({ score, rating, boost, extraDice }: Pool): string[] => [
  `${SCORE_NAMES[score]} ${rating}`,
  ...(boost ? [`Boost +${boost}`] : []),
  ...extraDice.map((name) => unbroken(`${name} +1 die`)),
];

/** Its dice and its modifiers, each by name. */
export const poolSources = (pool: Pool): string =>
  [
    ...diceSources(pool),
    ...pool.modifiers.map(({ name, amount }) => `${name} ${signed(amount)}`),
  ].join(', ');

export const rollRow = (who: Portrait, pool: RolledPool, won: boolean): RollRow => ({
  who,
  ...rolledRow(pool, won),
});

export function rolledRow(pool: RolledPool, won: boolean): Omit<RollRow, 'who'> {
  const { faces, modifiers, total } = pool;
  const best = faces.indexOf(pool.kept ?? Math.max(...faces));
  return {
    basis: diceSources(pool).join(', '),
    dice: faces.map((face, index) => ({ sides: POOL_DIE, face, kept: index === best })),
    modifiers,
    total,
    won,
  };
}
