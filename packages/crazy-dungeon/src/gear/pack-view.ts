import { inHalves, type PackView, packViewOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import type { World } from '../world.ts';
import { bearerOf } from './bearer.ts';
import { kitFor } from './kit.ts';
import { capacityOf, isFullyLoaded, loadOf } from './load.ts';

export function packView(hero: Hero, { options, clock }: World, gm: boolean): PackView {
  const over = loadOf(hero, options) - capacityOf(hero);
  const burden = over > 0 ? `Over the limit by ${inHalves(over)}` : 'A full load';
  return {
    ...packViewOf(kitFor(options), bearerOf(hero), hero, clock, gm),
    warning: isFullyLoaded(hero, options) ? `${burden}: −1 on Dexterity rolls` : null,
  };
}
