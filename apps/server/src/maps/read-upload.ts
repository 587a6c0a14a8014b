import { createReadStream } from 'node:fs';
import { join, parse } from 'node:path';
import type { NewScene } from '@dodeca/engine';
import {
  A_PICTURE,
  BadMap,
  bareLayout,
  type Box,
  boxOf,
  gridInName,
  guessedGrid,
  MAP_LIMITS,
  type MapFile,
  NO_MAP,
  type Note,
  type Picture,
  type Size,
  sizeAround,
} from '@dodeca/maps';
import { LIMITS, textSchema } from '@dodeca/protocol';
import {
  contentId,
  type PictureFile,
  type PictureKind,
  readPicture,
} from '../pictures/picture-file.ts';
import { startsAsJson } from './sniff.ts';
import { unpack } from './unpack.ts';

export interface MapReading extends NewScene {
  format: MapFile['format'] | PictureKind;
  notes: Note[];
  /** The file that `layout.picture` is to be cut from. */
  pictureFile: PictureFile | null;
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

/** In pixels: the least that the longer side of an SVG is drawn at. */
const DRAWN_SIDE = 4096;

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

function keptSize({ kind, width, height }: PictureFile): Size {
  const enlarged = kind === 'svg' ? Math.max(1, DRAWN_SIDE / Math.max(width, height)) : 1;
  // A WebP is decoded whole, but straight to the size that is asked for.
  const most = kind === 'webp' ? MAP_LIMITS.wholeMegapixels : MAP_LIMITS.keptMegapixels;
  const scale = width * height > most * 1e6 ? 0.5 : enlarged;
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

const pictureOf = async (file: PictureFile, path: string, box: Box): Promise<Picture> => ({
  ...keptSize(file),
  box,
  id: await contentId(createReadStream(path)),
});

function shrinking(file: PictureFile): string[] {
  const { width, height } = keptSize(file);
  return width < file.width
    ? [`The picture is ${file.width} × ${file.height} pixels, and is kept at ${width} × ${height}.`]
    : [];
}

async function readBarePicture({ path, fileName }: Upload): Promise<MapReading> {
  const file = await readPicture(path);
  if (!file) throw new BadMap(NO_MAP);
  // An SVG may measure itself in cells, which are then too few pixels to pass for any.
  const named =
    gridInName(fileName, file) ??
    (file.kind === 'svg' ? gridInName(fileName, keptSize(file)) : null);
  const [width, height] = named ?? guessedGrid(file);
  const picture = await pictureOf(file, path, boxOf({ width, height }));
  return {
    format: file.kind,
    name: sceneName(parse(fileName).name),
    layout: { ...bareLayout(sizeAround(picture.box)), picture },
    notes: [],
    fog: 'none',
    dark: false,
    pictureFile: file,
    guessed: named === null,
    warnings: [
      ...(named
        ? []
        : [
            'The file’s name gives no grid, such as 30x20, so the grid is a guess. Fit it in the scene’s settings.',
          ]),
      ...shrinking(file),
    ],
  };
}

/** All that importing a file would give. Nothing is stored. Throws `BadMap`. */
export async function readUpload(upload: Upload, unpacking: typeof unpack): Promise<MapReading> {
  if (!(await startsAsJson(upload.path))) return readBarePicture(upload);

  const picturePath = join(upload.folder, 'picture');
  const { layout, hasPicture, title, warnings, ...rest } = await unpacking({
    path: upload.path,
    picturePath,
  });
  const file = hasPicture ? await readPicture(picturePath) : null;
  if (hasPicture && !file) throw new BadMap(`The file’s image is not ${A_PICTURE}.`);
  const picture = file && (await pictureOf(file, picturePath, boxOf(layout)));
  return {
    ...rest,
    name: sceneName(title ?? parse(upload.fileName).name),
    layout: { ...layout, ...sizeAround(boxOf(layout)), picture },
    fog: 'sight',
    pictureFile: file,
    guessed: false,
    warnings: [...warnings, ...(file ? shrinking(file) : [])],
  };
}
