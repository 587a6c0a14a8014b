import { readFile, writeFile } from 'node:fs/promises';
import {
  type Layout,
  layoutOf,
  type MapFile,
  type Note,
  readMapFile,
  startsWithinWalls,
} from '@dodeca/maps';
import { isUtf16 } from './sniff.ts';

export interface Unpacking {
  path: string;
  /** Where to put the picture that the file holds. */
  picturePath: string;
}

export interface Unpacked extends Omit<MapFile, 'plan' | 'image'> {
  layout: Layout;
  notes: Note[];
  hasPicture: boolean;
}

/** Reads a Universal VTT or Watabou file. It takes a while, so the server does it on a thread. */
export async function unpack({ path, picturePath }: Unpacking): Promise<Unpacked> {
  const bytes = await readFile(path);
  const { plan, image, ...rest } = readMapFile(bytes.toString(isUtf16(bytes) ? 'utf16le' : 'utf8'));
  if (image !== null) await writeFile(picturePath, Buffer.from(image, 'base64'));
  const layout = layoutOf(plan);
  const starts = plan.starts ?? startsWithinWalls(layout);
  return {
    ...rest,
    layout: { ...layout, starts },
    notes: plan.notes ?? [],
    hasPicture: image !== null,
  };
}
