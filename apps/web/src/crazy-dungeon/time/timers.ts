import type { Timer } from '@dodeca/crazy-dungeon/public';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
import { sheetOf, worldOf } from '../dungeon.ts';

export interface Running extends Timer {
  /** The creature or pile that it is with. */
  where: string;
}

/** All that this seat knows the clock to be running on, the soonest to end first. */
export function runningTimers(top: Tabletop): Running[] {
  const places = [
    ...top.everyone.map((creature) => ({ ...creature, timers: sheetOf(creature)?.timers ?? [] })),
    ...worldOf(top).trade.piles.map((pile) => ({ ...pile, timers: pile.lights })),
  ];
  return places
    .flatMap(({ id, name, timers }) =>
      timers.map((timer) => ({ ...timer, id: `${id} ${timer.id}`, where: name })),
    )
    .sort((a, b) => a.until - b.until);
}
