import { RACES } from '../creatures/races.ts';
import type { Hero } from '../creatures/sheet.ts';
import type { Options } from '../settings/options.ts';
import { carried, countOf, type ItemId, ITEMS } from './items.ts';

/** Part of a bundle is rounded down to a half. */
export function loadOfItem(id: ItemId, count: number, options: Options): number {
  const { bundle } = ITEMS[id];
  const light = options.lightAmmunition && (id === 'arrow' || id === 'lead-bullet');
  const load = light ? 0.5 : ITEMS[id].load;
  return Math.floor((2 * load * count) / (bundle?.pieces ?? 1)) / 2;
}

export const loadOf = ({ items }: Hero, options: Options): number =>
  carried(items).reduce((sum, id) => sum + loadOfItem(id, countOf(items, id), options), 0);

export const capacityOf = ({ race, scores }: Hero): number => RACES[race].carries * scores.strength;

/** Only the GM can take a hero past the limit, and it then counts as a full load. */
export function isFullyLoaded(hero: Hero, options: Options): boolean {
  const load = loadOf(hero, options);
  return load > 0 && load >= capacityOf(hero);
}
