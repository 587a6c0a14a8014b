import { createReadStream } from 'node:fs';
import { MAP_LIMITS, type TileId } from '@dodeca/maps';
import { idSchema } from '@dodeca/protocol';
import { Router } from 'express';
import { FOR_EVER, NO_PICTURE, sendPicture } from '../http/pictures.ts';
import { reject } from '../http/problems.ts';
import { contentId } from '../pictures/picture-file.ts';
import { pictureIntake } from '../pictures/picture-intake.ts';
import { viewAsked } from '../replay/vantage.ts';
import type { Tables } from '../tables/tables.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { tileFile } from './cut.ts';
import { mapIntake } from './map-intake.ts';
import { veilTile } from './veil.ts';

export const FACE = 256;

function tileNamed(name: string): TileId {
  const [level, column, row] =
    /^(\d{1,2})-(\d{1,3})-(\d{1,3})$/.exec(name)?.slice(1).map(Number) ?? [];
  return level === undefined || column === undefined || row === undefined
    ? reject(404, NO_PICTURE)
    : { level, column, row };
}

/** Uploads, and the pictures that are made of them. Every route needs a key to the table. */
export function mapRoutes(host: UploadServices & { tables: Tables }): Router {
  const { tables, store } = host;
  const faceIntake = pictureIntake(host, {
    route: '/tables/:table/faces',
    what: 'A token’s picture',
    megabytes: MAP_LIMITS.faceMegabytes,
    folder: 'faces',
    shrink: (picture) => picture.resize(FACE, FACE),
    idOf: ({ path }) => contentId(createReadStream(path)),
  });

  return Router()
    .use(uploadRoutes(host, mapIntake(host)), uploadRoutes(host, faceIntake))

    .get('/tables/:table/pictures/:picture/:tile', async (request, response) => {
      const { table, view, seesAll } = await viewAsked(tables, request);
      const { picture: id } = request.params;
      const tile = tileNamed(request.params.tile);
      const whole = (): Promise<Uint8Array | null> => store.file(table.id, tileFile(id, tile));
      if (!idSchema.safeParse(id).success) reject(404, NO_PICTURE);

      if (seesAll) {
        const bytes = await whole();
        sendPicture(
          bytes ? response.set('cache-control', FOR_EVER).vary('authorization') : response,
          bytes,
        );
        return;
      }
      const { scene } = view;
      const picture = scene?.layout.picture;
      const bytes = picture?.id === id ? await whole() : null;
      const veils = bytes && picture && scene.fog !== 'none';
      sendPicture(response, veils ? await veilTile(bytes, picture, tile, scene.explored) : bytes);
    })

    .get('/tables/:table/faces/:face', async (request, response) => {
      const { table, viewpoint, view } = await viewAsked(tables, request);
      const { face } = request.params;
      if (!idSchema.safeParse(face).success) reject(404, NO_PICTURE);
      const isKnown =
        Object.values(view.creatures).some((each) => each.face === face) ||
        (await table.feedShows(viewpoint, face));
      sendPicture(response, isKnown ? await store.file(table.id, `faces/${face}`) : null);
    });
}
