import { FIRST_MORNING, newTrade, type Trade } from '@dodeca/adventuring/public';
import { LISTS } from './gear/items.ts';
import type { OwnMonsters } from './monsters/own-monsters.ts';
import { type Options, USUAL_OPTIONS } from './settings/options.ts';

/** All that belongs to the table and to no creature. */
export interface World {
  options: Options;
  clock: number;
  trade: Trade;
  monsters: OwnMonsters;
}

export const NEW_WORLD: World = {
  options: USUAL_OPTIONS,
  clock: FIRST_MORNING,
  trade: newTrade(LISTS),
  monsters: {},
};
