import type { Hero } from '../creatures/sheet.ts';
import { inHalves } from '../figures.ts';
import { carried, countedName, countOf, type ItemId, ITEMS } from './items.ts';
import { capacityOf, isFullyLoaded, loadOf, loadOfItem } from './load.ts';
import type { World } from '../world.ts';

export interface ItemView {
  id: ItemId;
  name: string;
  /** With the count, such as "10 arrows". */
  label: string;
  art: string;
  count: number;
  load: number;
}

export interface PackView {
  items: ItemView[];
  /** Such as "2½ of 3". */
  load: string;
  /** Such as "½ free"; null when there is no room. */
  free: { label: string; load: number } | null;
  /** What a full pack costs its bearer. */
  warning: string | null;
  gold: number;
}

export function packView(hero: Hero, { options }: World, _gm: boolean): PackView {
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  const room = capacity - load;
  const burden = room < 0 ? `Over the limit by ${inHalves(-room)}` : 'A full load';
  return {
    items: carried(hero.items).map((id) => {
      const { name, art } = ITEMS[id];
      const count = countOf(hero.items, id);
      return {
        id,
        name,
        label: countedName(id, count),
        art,
        count,
        load: loadOfItem(id, count, options),
      };
    }),
    load: `${inHalves(load)} of ${capacity}`,
    free: room > 0 ? { label: `${inHalves(room)} free`, load: room } : null,
    warning: isFullyLoaded(hero, options) ? `${burden}: −1 on Dexterity rolls` : null,
    gold: hero.gold,
  };
}
