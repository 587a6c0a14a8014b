import { spanInWords, type Timer } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { kitOf, sheetOf, worldOf } from '../adventure.ts';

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

export const spanText = (top: Tabletop, seconds: number): string =>
  spanInWords(seconds, kitOf(top).round);
