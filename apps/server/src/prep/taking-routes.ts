import {
  entriesTaken,
  perform,
  type PrepPack,
  previewOf,
  takePack,
  type UploadKind,
} from '@dodeca/engine';
import { idSchema, type PrepPreview } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { ADVENTURES } from '../adventures/adventures.ts';
import { packOf } from '../adventures/pack-of.ts';
import { mustHaveRoom } from '../guards/storage.ts';
import { gmSeatAt } from '../http/members.ts';
import { accepted, parseBody, reject } from '../http/problems.ts';
import { drawnFrom } from '../secrets.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { whenFree } from '../uploads/intake.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { tooBig, type Zipped } from '../zips/read.ts';
import { keysSchema } from './making-routes.ts';
import { PACK, withPack } from './pack-file.ts';
import { checkPictures, filesFor, picturesOf, storedName } from './pictures.ts';
import type { WaitingPacks } from './waiting.ts';

type PackRequest = Request<{ table: string; pack: string }>;

const takingSchema = z.object({ id: idSchema, leave: keysSchema, own: keysSchema });

const NOT_WAITING = 'The server no longer has that pack. Send it again.';
/** Few enough that storing them holds up no table. */
const PICTURES_AT_ONCE = 8;

const preview = (id: string, { rules, state }: LiveTable, pack: PrepPack): PrepPreview => ({
  id,
  ...previewOf(rules, state, pack),
});

/** A pack is one that was uploaded, or a built-in adventure by its id. */
export function takingRoutes(
  host: UploadServices & { tables: Tables; packs: WaitingPacks },
): Router {
  const { tables, store, packs, hostKey } = host;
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

  async function take(request: PackRequest): Promise<void> {
    const { table } = await gmOf(request);
    const { id: asked, ...choices } = parseBody(takingSchema, request.body);
    const { id } = drawnFrom(hostKey, `taking ${table.id} ${asked}`);
    // Its answer was lost.
    if (table.state.game.packs?.[id]) return;
    // A stranger's id might be that of another picture. These begin alike, so they are cleared away together.
    const uploadId = (kind: UploadKind, old: string): string =>
      id + drawnFrom(hostKey, `${id} ${kind} ${old}`).secret;

    await opening(table, request.params.pack, async (pack, files) => {
      const found = filesFor(
        picturesOf(table.rules, entriesTaken(table.rules, pack, choices)),
        files,
      );
      await mustHaveRoom(
        host,
        table,
        found.reduce((sum, { file }) => sum + file.size, 0),
      );
      await whenFree(() =>
        store.stageUpload(table.id, `*/${id}`, async () => {
          for (let first = 0; first < found.length; first += PICTURES_AT_ONCE) {
            const some = found
              .slice(first, first + PICTURES_AT_ONCE)
              .map(async ({ picture, file }) => ({
                name: storedName({ ...picture, id: uploadId(picture.kind, picture.id) }),
                bytes: await file.read(),
              }));
            await store.saveFiles(table.id, await Promise.all(some));
          }
          // A table that stood empty meanwhile has been let go, and is opened again.
          const { table: live, seat } = await gmOf(request);
          const taking = takePack(pack, { id, seat, uploadId, ...choices });
          accepted(await live.submit((state) => perform(live.rules, state, taking, live.env), id));
        }),
      );
    });
    await packs.drop(table.id, request.params.pack);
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
              await checkPictures(filesFor(picturesOf(rules, read.entries), files), report);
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
      response.json(await opening(table, id, (pack) => Promise.resolve(preview(id, table, pack))));
    })
    .delete('/tables/:table/packs/:pack', async (request, response) => {
      await packs.drop((await gmOf(request)).table.id, request.params.pack);
      response.json({});
    })
    .post('/tables/:table/packs/:pack/takings', async (request, response) => {
      await take(request);
      response.status(201).json({});
    });
}
