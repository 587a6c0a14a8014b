import { idSchema, type TableView } from '@dodeca/protocol';
import type { Request } from 'express';
import { z } from 'zod';
import { memberAt } from '../http/members.ts';
import { parseBody, reject } from '../http/problems.ts';
import { LiveTable } from '../tables/live-table.ts';
import { Tables } from '../tables/tables.ts';
import { NOT_AS, viewpointOf } from '../tables/viewpoint.ts';
import type { Vantage } from './archive.ts';

const querySchema = z.object({
  as: idSchema.optional(),
  at: z.coerce.number().int().min(0).optional(),
});

export interface Visit extends Vantage {
  table: LiveTable;
  /** The moment that is asked for, if one is. */
  moment: number | undefined;
}

/** Who asks, as they may see the table now. The GM may add `?as=`. */
export async function visitAt(tables: Tables, request: Request<{ table: string }>): Promise<Visit> {
  const { table, member } = await memberAt(tables, request);
  const { as, at } = parseBody(querySchema, request.query);
  const viewpoint = viewpointOf(table.state.room, member, as) ?? reject(403, NOT_AS);
  return { table, viewpoint, upTo: table.broadcaster.tableFor(viewpoint).head, moment: at };
}

/** Once the GM has opened everything, everyone looks back with the GM's eyes. */
export function lookingBack(visit: Visit): Visit {
  const { table, viewpoint } = visit;
  const opened = table.broadcaster.tableFor(viewpoint).state.room.opened && table.state.room.opened;
  return opened && !viewpoint.onlooker
    ? { ...visit, viewpoint: { ...viewpoint, audience: 'gm' } }
    : visit;
}

export const NO_MOMENT = 'The replay has no such moment.';

/** The view that a picture must be part of: the live one, or with `?at=`, that of a moment in the replay. */
export async function viewAsked(
  tables: Tables,
  request: Request<{ table: string }>,
): Promise<Pick<Visit, 'table' | 'viewpoint'> & { view: TableView; seesAll: boolean }> {
  const visit = await visitAt(tables, request);
  const { table, moment } = visit;
  const vantage = moment === undefined ? visit : lookingBack(visit);
  const view =
    moment === undefined
      ? table.broadcaster.view(visit.viewpoint)
      : await table.archive.viewAt(vantage, moment);
  return {
    table,
    viewpoint: vantage.viewpoint,
    view: view ?? reject(404, NO_MOMENT),
    seesAll: vantage.viewpoint.audience === 'gm',
  };
}
