import { readFile } from 'node:fs/promises';
import { addTrack, barToTrack } from '@dodeca/engine';
import { LIMITS, textSchema } from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { mustHaveRoom } from '../guards/storage.ts';
import { gmAt } from '../http/members.ts';
import { FOR_EVER } from '../http/pictures.ts';
import { accepted, parseBody, reject } from '../http/problems.ts';
import { visitAt } from '../replay/vantage.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import { Tables } from '../tables/tables.ts';
import { type Intake, type UploadRequest, whenFree } from '../uploads/intake.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { soundType } from './sound-type.ts';
import { trackFile } from './track-files.ts';

const querySchema = z.object({ name: z.string().max(300).default('') });

function trackName(fileName: string): string {
  const name = fileName
    .replace(/\.\w{2,4}$/, '')
    .replaceAll('_', ' ')
    .slice(0, LIMITS.tableNameLength)
    .replace(/\p{Surrogate}$/u, '');
  return textSchema(LIMITS.tableNameLength).safeParse(name).data ?? 'A track';
}

function trackIntake(host: Running & { tables: Tables }): Intake<{ id: string }> {
  const { tables, store } = host;
  const admit = (request: UploadRequest): Promise<LiveTable> =>
    gmAt(tables, request, 'upload music');
  return {
    route: '/tables/:table/tracks',
    megabytes: LIMITS.trackMegabytes,
    tooBig: `A track can be at most ${LIMITS.trackMegabytes} MB.`,
    atOnce: 1,
    answer: 201,
    admit,
    async begin(request) {
      const name = trackName(parseBody(querySchema, request.query).name);
      const bar = barToTrack((await admit(request)).state);
      if (bar) reject(409, bar);
      return async ({ path, ticket: { id: track } }) => {
        const bytes = await readFile(path);
        if (!soundType(bytes))
          reject(400, 'A track must be an MP3, Ogg, M4A, AAC, WAV, FLAC or WebM file.');
        const table = await admit(request);
        await mustHaveRoom(host, table, bytes.length);
        await whenFree(() =>
          store.stageUpload(table.id, trackFile(track), async () => {
            await store.saveFiles(table.id, [{ name: trackFile(track), bytes }]);
            const open = await admit(request);
            accepted(await open.perform(addTrack({ track, name }), track));
          }),
        );
        return { id: track };
      };
    },
  };
}

export function musicRoutes(host: UploadServices & { tables: Tables }): Router {
  const { tables, store } = host;
  return Router()
    .use(uploadRoutes(host, trackIntake(host)))
    .get('/tables/:table/tracks/:track', async (request, response) => {
      const { table, viewpoint } = await visitAt(tables, request);
      const { track } = request.params;
      const heard = Object.hasOwn(table.broadcaster.view(viewpoint).playing, track);
      const bytes = Buffer.from(
        (heard ? await store.file(table.id, trackFile(track)) : null) ??
          reject(404, 'No such track is playing.'),
      );
      response
        .set('cache-control', FOR_EVER)
        .type(soundType(bytes) ?? 'application/octet-stream')
        .send(bytes);
    });
}
