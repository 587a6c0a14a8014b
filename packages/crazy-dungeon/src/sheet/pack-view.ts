import type { Hero } from '../creatures/sheet.ts';
import { inHalves } from '../figures.ts';
import { carried, countedName, countOf, ITEMS } from '../gear/items.ts';
import { capacityOf, isFullyLoaded, loadOf, loadOfItem } from '../gear/load.ts';
import type { PackView } from './view.ts';

export function packView(hero: Hero): PackView {
  const [load, capacity] = [loadOf(hero), capacityOf(hero)];
  const room = capacity - load;
  const burden = room < 0 ? `Over the limit by ${inHalves(-room)}` : 'A full load';
  return {
    items: carried(hero.items).map((id) => {
      const { name, art } = ITEMS[id];
      const count = countOf(hero.items, id);
      return { id, name, label: countedName(id, count), art, count, load: loadOfItem(id, count) };
    }),
    load: `${inHalves(load)} of ${capacity}`,
    free: room > 0 ? { label: `${inHalves(room)} free`, load: room } : null,
    warning: isFullyLoaded(hero) ? `${burden}: −1 on Dexterity rolls` : null,
    gold: hero.gold,
  };
}
