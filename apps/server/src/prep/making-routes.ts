import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { catalogueAt, entriesOf, entryKey, type Gradual, Lifter, nounsOf } from '@dodeca/engine';
import { LIMITS, PREP_ENDING, type PrepListing, type PrepPlan } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { ADVENTURES } from '../adventures/adventures.ts';
import { gmSeatAt } from '../http/members.ts';
import { parseBody, reject } from '../http/problems.ts';
import { NotAtHand } from '../journal/stored-texts.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import { paced } from '../threads/pace.ts';
import { packNameSchema, zipOfPack } from './pack-file.ts';
import { packedPath, picturesOf, storedName } from './pictures.ts';

export const keysSchema = z.array(z.string().max(130)).max(LIMITS.packEntries).default([]);

const picksSchema = z.object({ picked: keysSchema, left: keysSchema });

/** Making a pack changes nothing. */
export function makingRoutes({
  tables,
  store,
  ruleSets,
  log,
}: Running & { tables: Tables }): Router {
  const gmOf = (request: Request<{ table: string }>): ReturnType<typeof gmSeatAt> =>
    gmSeatAt(tables, request, 'make a pack');

  /** Links can lead to any page, so once one text is missing all are fetched. */
  async function lifting<Result>(
    table: LiveTable,
    seat: string,
    work: (lifter: Lifter) => Gradual<Result>,
  ): Promise<Result> {
    for (;;) {
      const { rules, state, texts } = table;
      try {
        return await paced(
          work(new Lifter(rules, state, seat, (revisions) => texts.read(revisions))),
        );
      } catch (error) {
        if (!(error instanceof NotAtHand)) throw error;
        await texts.fetch(entriesOf(state.room.pages).map(([, { revision }]) => revision));
        await error.fetch();
      }
    }
  }

  return Router()
    .get('/tables/:table/prep', async (request, response) => {
      const { rules, state } = (await gmOf(request)).table;
      response.json({
        nouns: nounsOf(rules),
        things: catalogueAt(rules, state).things.flatMap(({ kind, id, name, folder, builtIn }) =>
          builtIn ? [] : { key: entryKey({ kind, id }), kind, name, folder },
        ),
        adventures: ADVENTURES.map(({ id, name, rules }) => ({
          id,
          name,
          rulesName: ruleSets.find((each) => each.id === rules)?.name ?? rules,
        })),
      } satisfies PrepListing);
    })

    .post('/tables/:table/prep/plans', async (request, response) => {
      const { table, seat } = await gmOf(request);
      const picks = parseBody(picksSchema, request.body);
      const { along, notes } = await lifting(table, seat, (lifter) => lifter.gather(picks));
      response.json({ along, notes } satisfies PrepPlan);
    })

    .post('/tables/:table/prep/file', async (request, response) => {
      const { table, seat } = await gmOf(request);
      const { name, ...picks } = parseBody(
        picksSchema.extend({ name: packNameSchema }),
        request.body,
      );
      const { rules } = table;
      const entries = await lifting(table, seat, function* (lifter) {
        return yield* lifter.sealed((yield* lifter.gather(picks)).entries);
      });
      if (entries.length === 0) reject(400, 'Nothing is picked, or it has been deleted since.');
      const stored = new Set(await store.fileNames(table.id));
      const pictures = (await picturesOf(rules, entries)).filter((each) =>
        stored.has(storedName(each)),
      );
      const id = createHash('sha256').update(entries.map(entryKey).sort().join()).digest('hex');
      const zip = await zipOfPack(
        rules,
        {
          id: id.slice(0, 20),
          name,
          rules: { id: rules.id, name: rules.name },
          nouns: nounsOf(rules),
          entries,
        },
        pictures.map((picture) => ({
          path: packedPath(picture),
          compress: false,
          read: async () =>
            (await store.file(table.id, storedName(picture))) ?? reject(404, 'The table is gone.'),
        })),
      );
      await pipeline(zip, response.attachment(`prep${PREP_ENDING}`).type('application/zip')).catch(
        (error: unknown) => log.warn({ err: error, table: table.id }, 'a pack was cut short'),
      );
    });
}
