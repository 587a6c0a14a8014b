import { COLOR_NAMES } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';

/** The table shares out a colour only once all are worn. */
export function freeColors(top: Tabletop): number[] {
  const all = COLOR_NAMES.map((_, index) => index + 1);
  const free = all.filter((color) => top.allHeroes.every((hero) => hero.color !== color));
  return free.length > 0 ? free : all;
}
