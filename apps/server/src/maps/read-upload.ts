import { createReadStream } from 'node:fs';
import { join, parse } from 'node:path';
import type { Making } from '@dodeca/engine';
import {
  BadMap,
  bareLayout,
  type Box,
  boxOf,
  gridInName,
  guessedGrid,
  type MapFile,
  NO_MAP,
  type Picture,
  type Size,
  sizeAround,
} from '@dodeca/maps';
import { LIMITS, textSchema } from '@dodeca/protocol';
import { contentId, measure } from './picture-file.ts';
import { type PictureKind, sniff } from './sniff.ts';
import { unpack } from './unpack.ts';

export interface MapReading extends Making {
  format: MapFile['format'] | PictureKind;
  /** The file that `layout.picture` is to be cut from. */
  picturePath: string | null;
  guessed: boolean;
  warnings: string[];
}

export interface Upload {
  path: string;
  /** As its owner has it, which may give the grid. */
  fileName: string;
  /** An empty folder to work in. */
  folder: string;
}

function sceneName(text: string): string {
  const words = text
    .replace(/[[(]?\d+[ _]*[x×][ _]*\d+[\])]?/gi, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  const name = words
    .replace(/^./u, (first) => first.toUpperCase())
    .slice(0, LIMITS.tableNameLength);
  return textSchema(LIMITS.tableNameLength).safeParse(name).data ?? 'Imported map';
}

async function pictureAt(path: string, boxFor: (pixels: Size) => Box): Promise<Picture> {
  const pixels = await measure(path);
  return { ...pixels, box: boxFor(pixels), id: await contentId(createReadStream(path)) };
}

async function readPicture({ path, fileName }: Upload, format: PictureKind): Promise<MapReading> {
  const picture = await pictureAt(path, (pixels) => {
    const [width, height] = gridInName(fileName, pixels) ?? guessedGrid(pixels);
    return boxOf({ width, height });
  });
  const guessed = gridInName(fileName, picture) === null;
  return {
    format,
    name: sceneName(parse(fileName).name),
    layout: { ...bareLayout(sizeAround(picture.box)), picture },
    fog: 'none',
    dark: false,
    picturePath: path,
    guessed,
    warnings: guessed
      ? [
          'The file’s name gives no grid, such as 30x20, so the grid is a guess. Fit it in the scene’s settings.',
        ]
      : [],
  };
}

/** All that importing a file would give. Nothing is stored. Throws `BadMap`. */
export async function readUpload(upload: Upload, unpacking: typeof unpack): Promise<MapReading> {
  const kind = await sniff(upload.path);
  if (kind !== 'json') return readPicture(upload, kind);

  const picturePath = join(upload.folder, 'picture');
  const { layout, hasPicture, title, ...rest } = await unpacking({
    path: upload.path,
    picturePath,
  });
  if (hasPicture) await checkInnerPicture(picturePath);
  const picture = hasPicture ? await pictureAt(picturePath, () => boxOf(layout)) : null;
  return {
    ...rest,
    name: sceneName(title ?? parse(upload.fileName).name),
    layout: { ...layout, ...sizeAround(boxOf(layout)), picture },
    fog: 'sight',
    picturePath: picture && picturePath,
    guessed: false,
  };
}

async function checkInnerPicture(path: string): Promise<void> {
  const kind = await sniff(path).catch((error: unknown) => {
    if (error instanceof BadMap && error.message === NO_MAP) return null;
    throw error;
  });
  if (kind === null || kind === 'json')
    throw new BadMap('The picture inside the file is no PNG, JPEG or WebP.');
}

/** The folder is gone afterwards, however the work ends. */
