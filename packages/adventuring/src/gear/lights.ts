import { HOUR } from '../time/clock.ts';
import { itemOf, type Lists, type Lot } from './lot.ts';

/** The seconds of light that were in it when it was last lit or put out. */
export const fuelOf = (lists: Lists, { item, burnt = 0 }: Lot): number =>
  (itemOf(lists, item).light?.hours ?? 0) * HOUR - burnt;

/** By the game clock; null unless it is lit. */
export const goesOutAt = (lists: Lists, lot: Lot): number | null =>
  lot.litAt === undefined ? null : lot.litAt + fuelOf(lists, lot);

/** In cells, for a torch and a lantern alike. */
const LIGHT_RADIUS = 6;

export const lightCarried = ({ particulars }: { particulars: Lot[] }): number =>
  particulars.some(({ litAt }) => litAt !== undefined) ? LIGHT_RADIUS : 0;
