import { type PrepPack, previewOf } from '@dodeca/engine';
import { idSchema, type PrepPreview } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { ADVENTURES } from '../adventures/adventures.ts';
import { packOf } from '../adventures/pack-of.ts';
import { gmSeatAt } from '../http/members.ts';
import { parseBody, reject } from '../http/problems.ts';
import { drawnFrom } from '../secrets.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { paced } from '../threads/pace.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { tooBig, type Zipped } from '../zips/read.ts';
import { keysSchema } from './making-routes.ts';
import { PACK, withPack } from './pack-file.ts';
import { checkPictures, filesFor, picturesOf } from './pictures.ts';
import { take } from './taking.ts';
import type { WaitingPacks } from './waiting.ts';

const takingSchema = z.object({ id: idSchema, leave: keysSchema, own: keysSchema });

const NOT_WAITING = 'The server no longer has that pack. Send it again.';

const preview = async (
  id: string,
  { rules, state }: LiveTable,
  pack: PrepPack,
): Promise<PrepPreview> => ({
  id,
  ...(await paced(previewOf(rules, state, pack))),
});

/** A pack is one that was uploaded, or a built-in adventure by its id. */
export function takingRoutes(
  host: UploadServices & { tables: Tables; packs: WaitingPacks },
): Router {
  const { tables, packs, hostKey } = host;
  const gmOf = (request: Request<{ table: string }>): ReturnType<typeof gmSeatAt> =>
    gmSeatAt(tables, request, 'take a pack');

  function opening<Result>(
    table: LiveTable,
    id: string,
    use: (pack: PrepPack, files: Map<string, Zipped>) => Promise<Result>,
  ): Promise<Result> {
    const adventure = ADVENTURES.find((each) => each.id === id);
    if (adventure) return use(packOf(adventure), new Map());
    return withPack(packs.pathOf(table.id, id) ?? reject(410, NOT_WAITING), table.rules, use);
  }

  return Router()
    .use(
      uploadRoutes(host, {
        route: '/tables/:table/packs',
        megabytes: PACK.megabytes,
        tooBig: tooBig(PACK),
        atOnce: 2,
        answer: 201,
        admit: gmOf,
        begin:
          (request) =>
          async ({ path, ticket, report }): Promise<PrepPreview> => {
            const { rules } = (await gmOf(request)).table;
            const pack = await withPack(path, rules, async (read, files) => {
              await checkPictures(filesFor(await picturesOf(rules, read.entries), files), report);
              return read;
            });
            const { table } = await gmOf(request);
            await packs.keep(table.id, ticket.id, path);
            return preview(ticket.id, table, pack);
          },
      }),
    )
    .get('/tables/:table/packs/:pack', async (request, response) => {
      const [{ table }, { pack: id }] = [await gmOf(request), request.params];
      response.json(await opening(table, id, (pack) => preview(id, table, pack)));
    })
    .delete('/tables/:table/packs/:pack', async (request, response) => {
      await packs.drop((await gmOf(request)).table.id, request.params.pack);
      response.json({});
    })
    .post('/tables/:table/packs/:pack/takings', async (request, response) => {
      const [{ table }, { pack: id }] = [await gmOf(request), request.params];
      const { id: asked, ...choices } = parseBody(takingSchema, request.body);
      const taking = drawnFrom(hostKey, `taking ${table.id} ${asked}`).id;
      // If it is there, its answer was lost.
      if (table.state.game.packs?.[taking]) return void response.status(201).json({});
      const admit = (): ReturnType<typeof gmOf> => gmOf(request);
      const taken = await opening(table, id, (pack, files) =>
        take(host, pack, files, { taking, choices, admit }),
      );
      await packs.drop(table.id, id);
      response.status(201).json(taken);
    });
}
