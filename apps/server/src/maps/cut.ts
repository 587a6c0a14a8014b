import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { coarsestLevel, type Picture, TILE, type TileId, tileName, tilesOf } from '@dodeca/maps';
import type { Store } from '@dodeca/store';
import type { PictureFile } from '../pictures/picture-file.ts';
import { damaged } from '../pictures/refusals.ts';

const REPORT_MS = 250;
/** Few enough that storing them holds up no table. */
const TILES_AT_ONCE = 8;
/** The share of the time that goes into cutting; the rest is storing. */
const CUTTING = 0.9;

export const pictureFolder = (picture: string): string => `pictures/${picture}`;

export const tileFile = (picture: string, tile: TileId): string =>
  `${pictureFolder(picture)}/${tileName(tile)}`;

interface Cutting {
  picture: Picture;
  file: PictureFile;
  folder: string;
  report: (share: number) => void;
}

/** Stores a picture as WebP tiles at every level. Nothing of the original file is kept. */
export async function storePicture(
  store: Store,
  table: string,
  { picture, file, folder, report }: Cutting,
): Promise<void> {
  const coarsest = coarsestLevel(picture);
  const tiles = tilesOf(picture);
  // The coarsest tile is stored last, so a picture that has it is whole.
  if (await store.file(table, tileFile(picture.id, { level: coarsest, column: 0, row: 0 }))) return;

  const cut = join(folder, 'cut_files');
  const watching = setInterval(() => {
    readdir(cut, { recursive: true }).then(
      (made) => report(CUTTING * Math.min(1, made.length / tiles.length)),
      () => undefined,
    );
  }, REPORT_MS);
  await file
    .open()
    .resize(picture.width, picture.height, { fit: 'fill' })
    // Lines are drawn for white paper.
    .flatten({ background: file.kind === 'svg' ? 'white' : 'black' })
    .webp({ quality: 82, effort: 2 })
    .tile({ size: TILE, depth: 'onetile', skipBlanks: -1 })
    .toFile(join(folder, 'cut.dz'))
    .catch(damaged)
    .finally(() => clearInterval(watching));

  for (let first = 0; first < tiles.length; first += TILES_AT_ONCE) {
    const files = tiles.slice(first, first + TILES_AT_ONCE).map(async (tile) => ({
      name: tileFile(picture.id, tile),
      bytes: await readFile(
        join(cut, String(coarsest - tile.level), `${tile.column}_${tile.row}.webp`),
      ),
    }));
    await store.saveFiles(table, await Promise.all(files));
    report(CUTTING + ((1 - CUTTING) * first) / tiles.length);
  }
}
