import {
  type CreatureId,
  type CreatureView,
  inWords,
  isSecretSlash,
  type SeatId,
  slashKind,
} from '@dodeca/protocol';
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

/** Whether a formula names a field of a sheet, outside its comment and its labels. */
export const namesField = (formula: string): boolean =>
  formula.replace(/\[[^[\]]*\]|#.*/g, '').includes('@');

/** Whose fields a formula means: the speaker's, or else those of the GM's selection or a player's hero, if that is one. */
export function rollerOf(
  top: Tabletop,
  { as }: Voice,
  selected: CreatureView[],
): CreatureView | undefined {
  const some = as ? top.creatures([as]) : top.gm ? selected : top.own;
  return some.length === 1 ? some[0] : undefined;
}
