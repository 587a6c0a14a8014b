import { type CreatureId, inWords, type SeatId } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** Who speaks and who hears. With no `to`, everyone does. */
export interface Voice {
  as?: CreatureId;
  to?: SeatId[];
}

/** As a command takes it. A creature that has gone no longer speaks, but the hearers never change. */
export const asSent = ({ session }: Tabletop, { as, to }: Voice): Voice => ({
  ...(as !== undefined && session.runs(as) && { as }),
  ...(to && { to: [...to] }),
});

export const namesOf = ({ table }: Tabletop, hearers: SeatId[]): string =>
  inWords(hearers.map((id) => table.seats[id]?.name ?? 'someone gone'));
