import type { SeatId } from '@dodeca/protocol';
import type { Request } from 'express';
import { identify, type Member, NO_TABLE } from '../tables/admission.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { reject } from './problems.ts';

export const bearer = (request: Pick<Request, 'get'>): string =>
  /^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';

export const tableAt = async (
  tables: Tables,
  request: Request<{ table: string }>,
): Promise<LiveTable> => (await tables.open(request.params.table)) ?? reject(404, NO_TABLE.reason);

/** Refuses anyone without a key of their own, but not one who waits to be let in. */
export async function holderAt(
  tables: Tables,
  request: Request<{ table: string }>,
): Promise<{ table: LiveTable; member: Exclude<Member, { is: 'spectator' }> }> {
  const table = await tableAt(tables, request);
  const member = identify(table.state.room, bearer(request));
  if (member.is === 'barred') reject(403, member.reason);
  if (member.is === 'spectator') reject(403, 'A spectator has no seat.');
  return { table, member };
}

/** Refuses anyone who has not been let in. */
export async function memberAt(
  tables: Tables,
  request: Request<{ table: string }>,
): Promise<{ table: LiveTable; member: Member }> {
  const table = await tableAt(tables, request);
  const member = identify(table.state.room, bearer(request));
  if (member.is === 'barred') reject(403, member.reason);
  if (member.is === 'knocking') reject(403, 'The GM has not let you in yet.');
  return { table, member };
}

/** `deed` ends the sentence "Only the GM can…". */
export async function gmSeatAt(
  tables: Tables,
  request: Request<{ table: string }>,
  deed: string,
): Promise<{ table: LiveTable; seat: SeatId }> {
  const { table, member } = await memberAt(tables, request);
  return member.is === 'seated' && member.seat.role === 'gm'
    ? { table, seat: member.seat.id }
    : reject(403, `Only the GM can ${deed}.`);
}

/** The same, where it does not matter which of the GMs asks. */
export const gmAt = async (...asking: Parameters<typeof gmSeatAt>): Promise<LiveTable> =>
  (await gmSeatAt(...asking)).table;

/** For what a co-GM may not do. */
export async function ownerAt(
  tables: Tables,
  request: Request<{ table: string }>,
  deed: string,
): Promise<LiveTable> {
  const { table, member } = await memberAt(tables, request);
  return member.is === 'seated' && member.seat.isOwner
    ? table
    : reject(403, `Only the GM whose table it is can ${deed}.`);
}
