import { addPicture, importScene } from '@dodeca/engine';
import { BadMap, boxAcross, boxShapedLike, MAP_LIMITS, type Picture } from '@dodeca/maps';
import { idSchema, type MapImported } from '@dodeca/protocol';
import { z } from 'zod';
import { mustHaveRoom } from '../guards/storage.ts';
import { gmAt } from '../http/members.ts';
import { parseBody } from '../http/problems.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import { type Intake, type UploadRequest, whenFree } from '../uploads/intake.ts';
import { pictureFolder, storePicture } from './cut.ts';
import { type MapReading, readUpload } from './read-upload.ts';
import { TOO_BIG } from './sniff.ts';
import { unpackAside } from './unpack-aside.ts';

const PIXELS_PER_BYTE = 4;

const querySchema = z.object({ name: z.string().max(300).default(''), scene: idSchema.optional() });

/** A picture of a scene's own shape covers it. Any other keeps its shape, on its own grid if it gives one. */
function laidOn(
  table: LiveTable,
  scene: string,
  reading: MapReading,
): MapReading & { picture: Picture | null } {
  const [{ picture }, layout] = [reading.layout, table.state.game.scenes[scene]?.layout];
  if (!picture || !layout) return { ...reading, picture };
  const alike = boxShapedLike(layout, picture);
  const box = alike ?? (reading.guessed ? boxAcross(layout, picture) : picture.box);
  return {
    ...reading,
    picture: { ...picture, box },
    warnings: [],
    guessed: reading.guessed && !alike,
  };
}

/** Takes a map file. With `scene`, it is a picture for a scene that is already there. */
export function mapIntake(host: Running & { tables: Tables }): Intake<MapImported> {
  const { tables, store } = host;
  const admit = (request: UploadRequest): Promise<LiveTable> =>
    gmAt(tables, request, 'import a map');

  /** `id` names the commit, and the scene if that is new. */
  async function finish(
    table: LiveTable,
    reading: MapReading,
    into: string | undefined,
    id: string,
  ): Promise<MapImported> {
    const { name, layout, notes, fog, dark, warnings, guessed, picture } =
      into === undefined ? { ...reading, picture: null } : laidOn(table, into, reading);
    const answer = await table.perform(
      into && picture
        ? addPicture({ scene: into, picture })
        : importScene({ scene: id, name, layout, notes, fog, dark }),
      id,
    );
    if (!answer.ok) throw new BadMap(answer.reason);
    return { scene: into ?? id, warnings, guessed };
  }

  return {
    route: '/tables/:table/maps',
    megabytes: MAP_LIMITS.uploadMegabytes,
    tooBig: TOO_BIG,
    atOnce: 2,
    answer: 'news',
    admit,
    begin(request) {
      const { name: fileName, scene } = parseBody(querySchema, request.query);
      return async ({ path, folder, ticket, report }) => {
        const reading = await readUpload({ path, fileName, folder }, unpackAside);
        const [{ pictureFile }, { picture }] = [reading, reading.layout];
        if (scene && !picture) throw new BadMap('That file holds no picture.');
        const table = await admit(request);
        // Its tiles come to about this much.
        if (picture)
          await mustHaveRoom(host, table, (picture.width * picture.height) / PIXELS_PER_BYTE);
        report(0);
        // A table that stood empty meanwhile has been let go, and is opened again.
        const record = async (): Promise<MapImported> =>
          finish(await admit(request), reading, scene, ticket.id);
        if (!picture || !pictureFile) return record();
        return whenFree(() =>
          store.stageUpload(table.id, pictureFolder(picture.id), async () => {
            await storePicture(store, table.id, { picture, file: pictureFile, folder, report });
            return record();
          }),
        );
      };
    },
  };
}
