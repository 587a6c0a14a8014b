import { changesSince, liveText, revisionOf } from '@dodeca/engine';
import { idSchema, type LivePage, type LongText } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { Router } from 'express';
import { z } from 'zod';
import { parseBody, reject } from '../http/problems.ts';
import { visitAt } from '../replay/vantage.ts';
import type { Tables } from '../tables/tables.ts';
import { GONE, Reading } from './reading.ts';

const pagePath = z.object({ page: idSchema });
const liveQuery = z.object({
  since: z.coerce.number().int().min(0).optional(),
  batch: idSchema.optional(),
});

/** A shared page for its writers, and its margin for the GM. */
export const typingRoutes = ({ tables, store }: { tables: Tables; store: Store }): Router =>
  Router()
    .get('/tables/:table/handouts/:page/live', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { page: id } = parseBody(pagePath, request.params);
      const { since, batch } = parseBody(liveQuery, request.query);
      const { table, viewpoint } = visit;
      // The writer's socket may be at a node that is ahead of this one.
      await table.refresh();
      const reading = await Reading.of({ ...visit, moment: undefined });
      const typing = (reading.writesIn(id) && reading.state.room.typing[id]) || reject(404, GONE);
      const changes = since === undefined ? null : changesSince(typing, since);
      if (since !== undefined && changes) {
        response.json({ since, changes } satisfies LivePage);
        return;
      }
      const [stored] = await table.texts.fetch([reading.page(id).revision]);
      // A batch that is older than the tail can no longer be taken, so this answer holds for good.
      const taken = !!batch && (await store.hasCommand(table.id, viewpoint.seat ?? '', batch));
      const text = liveText(stored?.text ?? '', typing);
      response.json({ version: typing.version, text, taken } satisfies LivePage);
    })
    .get('/tables/:table/handouts/:page/margin', async (request, response) => {
      const reading = await Reading.of(await visitAt(tables, request));
      const text = await reading.marginOf(parseBody(pagePath, request.params).page);
      response.json({ text, revision: revisionOf(text) } satisfies LongText);
    });
