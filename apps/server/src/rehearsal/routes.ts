import { Router } from 'express';
import { rehearseTable } from './report.ts';
import { Tables } from '../tables/tables.ts';
import { Threads } from './threads.ts';
import { gmAt } from '../http/members.ts';

export const rehearsalRoutes = ({
  tables,
  threads,
}: {
  tables: Tables;
  threads: Threads;
}): Router =>
  Router().post('/tables/:table/rehearsals', async (request, response) => {
    response.json(await rehearseTable(await gmAt(tables, request, 'rehearse a fight'), threads));
  });
