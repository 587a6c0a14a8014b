import { idSchema, LIMITS } from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { rehearseTable } from './report.ts';
import { Tables } from '../tables/tables.ts';
import { Threads } from './threads.ts';
import { gmAt } from '../http/members.ts';
import { parseBody } from '../http/problems.ts';

const rehearsalSchema = z.object({
  selected: z.array(idSchema, 'must be a list of ids').max(LIMITS.creaturesInScene).optional(),
  /** In place of the table's own foes. The rule set checks it. */
  monster: z.looseObject({}, 'must be an object').optional(),
  count: z.int().min(1).max(LIMITS.placedAtOnce).default(1),
});

export const rehearsalRoutes = ({
  tables,
  threads,
}: {
  tables: Tables;
  threads: Threads;
}): Router =>
  Router().post('/tables/:table/rehearsals', async (request, response) => {
    const table = await gmAt(tables, request, 'rehearse a fight');
    const { selected = [], monster, count } = parseBody(rehearsalSchema, request.body ?? {});
    response.json(await rehearseTable(table, monster ? { monster, count } : selected, threads));
  });
