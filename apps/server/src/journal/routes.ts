import { type Journal, journalOf } from '@dodeca/engine';
import { keyOf } from '@dodeca/journal';
import {
  idSchema,
  LIMITS,
  type Listing,
  type LongText,
  type PageContext,
  sameJson,
} from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { parseBody, reject } from '../http/problems.ts';
import { type Visit, visitAt } from '../replay/vantage.ts';
import { search } from '../search/search.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { GONE, Reading } from './reading.ts';

const pagePath = z.object({ page: idSchema, revision: idSchema.optional() });
const listQuery = z.object({ since: z.string().optional() });
const searchQuery = z.object({ q: z.string().max(LIMITS.searchLength).default('') });

const LISTINGS_KEPT = 24;

type Listed = ReturnType<Journal['pages']>;

/** The latest that were sent, by reader and stamp, so that the next can be only what differs. */
const sent = new WeakMap<LiveTable, Map<string, Listed>>();

function listingFor({ table, viewpoint, moment }: Visit, reading: Reading, since = ''): Listing {
  const journal = journalOf(reading.state, reading.reader);
  const [all, { stamp }] = [journal.pages(), journal];
  const pages =
    moment === undefined ? all : new Map([...all].filter(([id]) => reading.standingTo(id)));
  const kept = sent.get(table) ?? new Map<string, Listed>();
  const keyFor = (each: string): string => JSON.stringify([viewpoint, moment, each]);
  const had = kept.get(keyFor(since));
  sent.set(table, kept.set(keyFor(stamp), pages));
  for (const old of [...kept.keys()].slice(0, -LISTINGS_KEPT)) kept.delete(old);

  const changes = [
    ...[...pages].filter(([id, page]) => !sameJson(had?.get(id), page)),
    ...[...(had?.keys() ?? [])].flatMap((id) => (pages.has(id) ? [] : [[id, null] as const])),
  ];
  // The order of writing would tell how long one was kept back.
  changes.sort(([a], [b]) => (a < b ? -1 : 1));
  return { stamp, whole: !had, pages: Object.fromEntries(changes) };
}

async function contextOf(reading: Reading, id: string): Promise<PageContext> {
  const { title, byGm } = reading.page(id);
  const [name, isAuthor] = [keyOf(title), reading.standingTo(id) === 'author'];
  const backlinks = await reading.linking(
    [name],
    (page, link) => reading.pageMeant(page, link) === id,
  );
  const scenes = isAuthor && byGm ? Object.entries(reading.state.game.scenes) : [];
  return {
    backlinks: backlinks.filter((each) => each !== id).sort(),
    versions: reading.versionsOf(id),
    pins: scenes.flatMap(([scene, { layout }]) =>
      Object.entries(layout.notes).flatMap(([note, { page }]) =>
        page === id ? { scene, note } : [],
      ),
    ),
  };
}

export const journalRoutes = ({ tables }: { tables: Tables }): Router =>
  Router()
    .get('/tables/:table/journal', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { since } = parseBody(listQuery, request.query);
      const reading = await Reading.of(visit);
      response.json(listingFor(visit, reading, since));
      // Whoever opens the journal may search it next. That search would report a failure.
      if (visit.moment === undefined) search(visit.table, reading, '').catch(() => null);
    })
    .get('/tables/:table/journal/search', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { q } = parseBody(searchQuery, request.query);
      response.json(await search(visit.table, await Reading.of(visit), q));
    })
    .get('/tables/:table/handouts/:page', async (request, response) => {
      const reading = await Reading.of(await visitAt(tables, request));
      const { page: id } = parseBody(pagePath, request.params);
      const { revision, told } = reading.page(id);
      response.json({
        text: await reading.textOf(id),
        revision: reading.standingTo(id) === 'reader' ? told : revision,
      } satisfies LongText);
    })
    .get('/tables/:table/handouts/:page/context', async (request, response) => {
      const reading = await Reading.of(await visitAt(tables, request));
      response.json(await contextOf(reading, parseBody(pagePath, request.params).page));
    })
    .get('/tables/:table/handouts/:page/versions/:revision', async (request, response) => {
      const visit = await visitAt(tables, request);
      const reading = await Reading.of(visit);
      const { page: id, revision = '' } = parseBody(pagePath, request.params);
      if (!reading.versionsOf(id).some((each) => each.revision === revision)) reject(404, GONE);
      const [stored] = await visit.table.texts.fetch([revision]);
      response.json({ text: stored?.text ?? '', revision } satisfies LongText);
    });
