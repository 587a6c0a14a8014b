import {
  countOf,
  isListed,
  itemOf,
  type Lot,
  type Pack,
  particularsOf,
  wieldsOf,
} from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import type { Hero, Monster } from '../creatures/sheet.ts';
import type { Options } from '../settings/options.ts';
import { type ItemId, ITEMS, LISTS } from './items.ts';

/** As much of a hero as the rules of gear look at. Browsers get it, to show what would happen. */
export type Bearer = Pick<Hero, 'kind' | 'role' | 'race' | 'scores' | keyof Pack>;

export const bearerOf = ({
  kind,
  role,
  race,
  scores,
  gold,
  armor,
  items,
  particulars,
  wields,
}: Hero): Bearer => ({
  kind,
  role,
  race,
  scores,
  gold,
  armor,
  items,
  particulars,
  ...wieldsOf({ wields }),
});

/** Part of a bundle is rounded down to a half. */
export function loadOfItem(id: ItemId, count: number, options: Options): number {
  const { bundle } = ITEMS[id];
  const light = options.lightAmmunition && (id === 'arrow' || id === 'lead-bullet');
  const load = light ? 0.5 : ITEMS[id].load;
  return Math.floor((2 * load * count) / (bundle?.pieces ?? 1)) / 2;
}

/** What the counts leave out: water, and the GM's own items. */
function loadBeyondCount({ item, count, full }: Lot): number {
  const { load = 0, loadWhenFull = load } = itemOf(LISTS, item);
  if (!isListed(item)) return load * count;
  return full ? (loadWhenFull - load) * count : 0;
}

export const loadOfLot = (lot: Lot, options: Options): number =>
  (isListed(lot.item) ? loadOfItem(lot.item as ItemId, lot.count, options) : 0) +
  loadBeyondCount(lot);

export function loadOf(hero: Bearer, options: Options): number {
  const { items } = hero;
  let load = 0;
  for (const id of Object.keys(items) as ItemId[])
    load += loadOfItem(id, countOf(items, id), options);
  for (const lot of particularsOf(hero)) load += loadBeyondCount(lot);
  return load;
}

export const capacityOf = ({ race, scores }: Bearer): number =>
  RACES[race].carries * scores.strength;

/** As a Human, or if it is small as an Imp. */
export const capacityOfHireling = ({ size, scores }: Monster): number =>
  RACES[size === 'small' ? 'imp' : 'human'].carries * scores.strength;

/** Only the GM can take a hero past the limit, and it then counts as a full load. */
export function isFullyLoaded(hero: Bearer, options: Options): boolean {
  const load = loadOf(hero, options);
  return load > 0 && load >= capacityOf(hero);
}
