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
    // Another group's run by its own clock.
    ...top.everyone
      .filter(({ apart }) => !apart)
      .map((creature) => ({ ...creature, timers: sheetOf(creature)?.timers ?? [] })),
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

/** Time passes for every group at once, so any fight holds it up. */
export function barToTime(top: Tabletop, inFight: string): string | null {
  if (top.fight) return inFight;
  const fighting = top.groups.find(({ round }) => round !== null);
  return fighting ? `Time passes for every group, and one is in a fight: ${fighting.name}.` : null;
}
