import { signed } from '@dodeca/adventuring/public';
import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Pool } from './pool.ts';

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

/** Where a pool's dice come from. */
export const diceSources = ({ score, rating, boost, extraDice }: Pool): string[] => [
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
