// How often the Moves that wait for a certain face come up.
import { attackPool } from '../combat/attack-pool.ts';
import type { Range } from '../combat/phases.ts';
import type { Hero } from '../creatures/sheet.ts';
import { POOL_DIE } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';

export function attackDice(hero: Hero, range: Range, options: Options): number {
  const score = range === 'melee' ? 'strength' : 'dexterity';
  const { rating, extraDice } = attackPool(hero, { class: range, score }, null, options);
  return rating + extraDice.length;
}

/** That at least one of the dice shows a given face. */
export const chanceOfFace = (dice: number): number => 1 - (1 - 1 / POOL_DIE) ** dice;

/** The best die is a 1 only when all of them are. */
export const chanceOfIntervention = (dice: number, { anyOneIntervenes }: Options): number =>
  anyOneIntervenes ? chanceOfFace(dice) : POOL_DIE ** -dice;

/** "23%" or "1 in 1,728" */
export const chanceText = (chance: number): string =>
  chance >= 0.1
    ? `${Math.round(chance * 100)}%`
    : `1 in ${Math.round(1 / chance).toLocaleString('en')}`;
