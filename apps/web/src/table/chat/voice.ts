import { type CreatureId, inWords, isSecretSlash, type SeatId, slashKind } from '@dodeca/protocol';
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

/** Who hears a line that is no whisper by its voice, while the party is split. */
type Reach = 'all' | 'group' | 'group only' | 'private';

/** The GM speaks to the group on screen, and a player to the table, until they choose otherwise. */
export function reachOf(
  { gm }: Tabletop,
  { as }: Voice,
  text: string,
  toGroup = gm !== null,
): Reach {
  const kind = slashKind(/^\s*\/(\p{L}+)/u.exec(text)?.[1] ?? '');
  if (isSecretSlash(kind)) return 'private';
  if (kind ?? as) return 'group only';
  return toGroup ? 'group' : 'all';
}

export const namesOf = ({ table }: Tabletop, hearers: SeatId[]): string =>
  inWords(hearers.map((id) => table.seats[id]?.name ?? 'someone gone'));
