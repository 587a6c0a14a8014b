import { FIRST_MORNING } from '@dodeca/adventuring/public';
import type { OwnMonsters } from './monsters/own-monsters.ts';
import { type Options, USUAL_OPTIONS } from './settings/options.ts';
import type { EditedTables } from './tables/tables.ts';
import { NO_TRADE, type Trade } from './trade/trade.ts';

/** All that belongs to the table and to no creature. */
export interface World {
  options: Options;
  clock: number;
  edited: EditedTables;
  trade: Trade;
  monsters: OwnMonsters;
}

export const NEW_WORLD: World = {
  options: USUAL_OPTIONS,
  clock: FIRST_MORNING,
  edited: {},
  trade: NO_TRADE,
  monsters: {},
};
