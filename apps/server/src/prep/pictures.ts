// The pictures in a pack. They lie in it as they do among a table's files.
import {
  isScene,
  type PrepEntry,
  type RuleSet,
  UPLOAD_FOLDERS,
  type UploadKind,
  uploadsOf,
} from '@dodeca/engine';
import { BadMap, TILE, tileName, tilesOf } from '@dodeca/maps';
import { LIMITS } from '@dodeca/protocol';
import { LONGEST_SIDE } from '../journal/picture-files.ts';
import { FACE } from '../maps/routes.ts';
import { readPicture } from '../pictures/picture-file.ts';
import { damaged } from '../pictures/refusals.ts';
import { paced } from '../threads/pace.ts';
import type { Zipped } from '../zips/read.ts';
import { PACK } from './pack-file.ts';

export interface PackedPicture {
  kind: UploadKind;
  id: string;
  /** Of a map's picture, with the slash before it. */
  tile: string;
}

const SIDES: Record<UploadKind, number> = { map: TILE, face: FACE, picture: LONGEST_SIDE };

export const storedName = ({ kind, id, tile }: PackedPicture): string =>
  `${UPLOAD_FOLDERS[kind]}/${id}${tile}`;

export const packedPath = (picture: PackedPicture): string => `${storedName(picture)}.webp`;

export async function picturesOf(rules: RuleSet, entries: PrepEntry[]): Promise<PackedPicture[]> {
  const maps = entries.filter(isScene).flatMap(({ data }) => data.layout.picture ?? []);
  const tiles = maps.flatMap((picture) =>
    tilesOf(picture).map((tile): PackedPicture => ({
      kind: 'map',
      id: picture.id,
      tile: `/${tileName(tile)}`,
    })),
  );
  const others = (await paced(uploadsOf(rules, entries))).flatMap((each) =>
    each.kind === 'map' ? [] : { ...each, tile: '' },
  );
  return [...new Map([...tiles, ...others].map((each) => [storedName(each), each])).values()];
}

/** A face or a page's picture may be missing, as it may at a table. A map must be whole. */
export function filesFor(
  pictures: PackedPicture[],
  files: Map<string, Zipped>,
): { picture: PackedPicture; file: Zipped }[] {
  return pictures.flatMap((picture) => {
    const file = files.get(packedPath(picture));
    if (!file && picture.kind === 'map') throw PACK.damaged(`${packedPath(picture)} is missing`);
    return file ? { picture, file } : [];
  });
}

async function faultIn(file: Zipped, side: number): Promise<string | null> {
  if (file.size > LIMITS.pictureMegabytes * 2 ** 20)
    return `It is over ${LIMITS.pictureMegabytes} MB.`;
  const bytes = await file.read();
  if (bytes.toString('latin1', 8, 12) !== 'WEBP') return 'It is not a WebP picture.';
  try {
    const picture = await readPicture(bytes);
    if (picture?.kind !== 'webp') return 'It is not a WebP picture.';
    if (Math.max(picture.width, picture.height) > side) return `It is over ${side} pixels a side.`;
    await picture.open().raw().toBuffer().catch(damaged);
    return null;
  } catch (error) {
    if (error instanceof BadMap) return error.message;
    throw error;
  }
}

/** Each must be what an upload of its kind is made into. */
export async function checkPictures(
  found: ReturnType<typeof filesFor>,
  report: (share: number) => void,
): Promise<void> {
  for (const [index, { picture, file }] of found.entries()) {
    const fault = await faultIn(file, SIDES[picture.kind]);
    if (fault) throw PACK.refusal(`In ${file.path}: ${fault}`);
    report(index / found.length);
  }
}
