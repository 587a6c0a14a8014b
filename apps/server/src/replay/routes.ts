import { perform, ReplayIndex, rewindTo } from '@dodeca/engine';
import { idSchema, rewindSchema } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { gmAt } from '../http/members.ts';
import { accepted, parseBody, reject } from '../http/problems.ts';
import { refused } from '../tables/answers.ts';
import { readFeed, storedAs } from '../tables/feed.ts';
import type { Services } from '../tables/services.ts';
import { Tables } from '../tables/tables.ts';
import { channelsOf, listenerOf, type Viewpoint } from '../tables/viewpoint.ts';
import { transcript } from './transcript.ts';
import { lookingBack, NO_MOMENT, type Visit, visitAt } from './vantage.ts';

const momentQuery = z.object({ time: z.coerce.number() });
const recapQuery = z.object({ since: idSchema.optional() });
const ledgerQuery = z.object({ creature: idSchema, count: z.string().max(80) });

/** A rewind names the actions that it takes back, and an undo or a redo changes which they are. */
const OVERTAKEN = refused(
  'stale',
  'Something was undone or redone just then. Look at the timeline again.',
);

/** The table's past. Each answer holds only what its asker could see at the time. */
export function replayRoutes({ tables, store, env }: Services & { tables: Tables }): Router {
  async function lookBack(
    request: Request<{ table: string }>,
  ): Promise<Visit & { replayIndex: ReplayIndex; live: Viewpoint }> {
    const visit = await visitAt(tables, request);
    return {
      ...lookingBack(visit),
      live: visit.viewpoint,
      replayIndex: await visit.table.archive.replayIndex(visit.upTo),
    };
  }

  return Router()
    .get('/tables/:table/outline', async (request, response) => {
      const { replayIndex, viewpoint, upTo } = await lookBack(request);
      response.json(replayIndex.outline(listenerOf(viewpoint), upTo));
    })
    .get('/tables/:table/moment', async (request, response) => {
      const { replayIndex, viewpoint, upTo } = await lookBack(request);
      const { time } = parseBody(momentQuery, request.query);
      response.json({ moment: replayIndex.momentAt(listenerOf(viewpoint), upTo, time) });
    })
    .get('/tables/:table/timeline', async (request, response) => {
      const { replayIndex, viewpoint, upTo, moment = Infinity } = await lookBack(request);
      response.json(replayIndex.timeline(listenerOf(viewpoint), upTo, moment));
    })
    .get('/tables/:table/replay', async (request, response) => {
      const visit = await lookBack(request);
      const { table, moment = 0 } = visit;
      response.json(
        (await table.archive.reel(visit, moment, table.state.room)) ?? reject(404, NO_MOMENT),
      );
    })
    .get('/tables/:table/recap', async (request, response) => {
      const { table, replayIndex, viewpoint, live, upTo } = await lookBack(request);
      const { since } = parseBody(recapQuery, request.query);
      const position =
        since === undefined
          ? 0
          : await store.positionOf(table.id, storedAs(channelsOf(live)), since);
      if (position === null || position > upTo) reject(404, 'The log has no such entry.');
      response.json(replayIndex.recap(listenerOf(viewpoint), upTo, position));
    })
    .get('/tables/:table/last-read', async (request, response) => {
      const { table, viewpoint } = await visitAt(tables, request);
      // A seat has read at least as far as its own latest command.
      const upTo =
        viewpoint.seat && !viewpoint.onlooker
          ? await store.lastSentBy(table.id, viewpoint.seat)
          : 0;
      const { filed } = await readFeed(store, table.id, channelsOf(viewpoint), { upTo, limit: 1 });
      response.json({ entry: filed[0]?.entry.id ?? null });
    })
    .get('/tables/:table/ledger', async (request, response) => {
      const { replayIndex, viewpoint, upTo } = await lookBack(request);
      const { creature, count } = parseBody(ledgerQuery, request.query);
      response.json(replayIndex.ledger(listenerOf(viewpoint), upTo, creature, count));
    })
    .get('/tables/:table/log.md', async (request, response) => {
      const visit = await visitAt(tables, request);
      response
        .type('text/markdown')
        .attachment('log.md')
        .send(await transcript(store, visit));
    })
    .post('/tables/:table/rewinds', async (request, response) => {
      const table = await gmAt(tables, request, 'rewind');
      const { moment } = parseBody(rewindSchema, request.body);
      const { undone } = table.state.history;
      const past =
        (await table.archive.replayIndex(table.head)).pastAt(moment) ?? reject(404, NO_MOMENT);
      const then = await table.archive.stateAt(past.position);
      accepted(
        await table.submit((state) =>
          state.history.undone === undone
            ? perform(table.rules, state, rewindTo({ ...past, state: then }), env)
            : OVERTAKEN,
        ),
      );
      response.json({});
    });
}
