// The heroes that a new one will join.
import { type Build, COLOR_NAMES } from '@dodeca/crazy-dungeon/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
import { sheetOf } from '../dungeon.ts';

export const partyOf = (top: Tabletop): { hero: CreatureView; role: Build['role'] }[] =>
  top.heroes.flatMap((hero) => {
    const sheet = sheetOf(hero);
    return sheet?.kind === 'hero' ? { hero, role: sheet.saved.role } : [];
  });

/** The table shares out a colour only once all are worn. */
export function freeColors(top: Tabletop): number[] {
  const all = COLOR_NAMES.map((_, index) => index + 1);
  const free = all.filter((color) => top.heroes.every((hero) => hero.color !== color));
  return free.length > 0 ? free : all;
}
