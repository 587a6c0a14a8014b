import { basename } from 'node:path';
import {
  BadMap,
  type Door,
  DOOR_KINDS,
  fine,
  joined,
  MAP_LIMITS,
  type Note,
  type Point,
  type Segment,
  type Size,
} from '@dodeca/maps';
import { inScratchFolder } from '@dodeca/store';
import { Command } from 'commander';
import { type MapReading, readUpload } from '../maps/read-upload.ts';
import { unpack } from '../maps/unpack.ts';
import { damaged } from '../pictures/refusals.ts';
import { unreadable } from './unreadable.ts';

function factsOf({ format, name, layout, notes, warnings }: MapReading): Facts {
  const { picture, ground, walls, doors, lights } = layout;
  // Without a picture, a Universal VTT map is laid on a plain floor, whose rim is no wall of the file's.
  const rock =
    format === 'uvtt' ? [] : joined(Object.values(ground).flatMap((chunk) => chunk.walls));
  return {
    format,
    name,
    width: picture ? fine(picture.box.right) : layout.width,
    height: picture ? fine(picture.box.bottom) : layout.height,
    image: picture && { width: picture.width, height: picture.height },
    walls: [...rock, ...Object.values(walls)],
    doors: Object.values(doors).map(({ line, kind }) => ({ line, kind })),
    lights: Object.values(lights).map(({ at, radius, color }) => ({ at, range: radius, color })),
    notes,
    warnings,
  };
}

interface Facts extends Size {
  format: string;
  name: string;
  image: Size | null;
  walls: Segment[];
  doors: Pick<Door, 'line' | 'kind'>[];
  lights: { at: Point; range: number; color: string }[];
  notes: Note[];
  warnings: string[];
}

function inWords({
  name,
  format,
  width,
  height,
  image,
  walls,
  doors,
  lights,
  notes,
}: Facts): string {
  const kinds = DOOR_KINDS.map((kind) => ({
    kind,
    count: doors.filter((door) => door.kind === kind).length,
  })).filter(({ count }) => count > 0);
  return [
    `${name} (${format}), ${width} × ${height} cells`,
    `Picture  ${image ? `${image.width} × ${image.height} pixels` : 'none'}`,
    `Walls    ${walls.length}`,
    `Doors    ${kinds.map(({ kind, count }) => `${count} ${kind}`).join(', ') || 0}`,
    `Lights   ${lights.length}`,
    `Notes    ${notes.length}`,
  ].join('\n');
}

async function read(file: string, folder: string): Promise<MapReading> {
  try {
    const reading = await readUpload({ path: file, fileName: basename(file), folder }, unpack);
    // Damage in the middle of a picture shows only when all of it is decoded, as an import does.
    await reading.pictureFile
      ?.open()
      .resize(64, 64, { fit: 'fill' })
      .raw()
      .toBuffer()
      .catch(damaged);
    return reading;
  } catch (error) {
    throw error instanceof BadMap
      ? new Error(`${file} cannot be imported. ${error.message}`)
      : unreadable(file, error);
  }
}

async function show(file: string, { json }: { json?: true }): Promise<void> {
  const facts = factsOf(await inScratchFolder((folder) => read(file, folder)));
  for (const warning of facts.warnings) console.error(`Warning: ${warning}`);
  console.log(json ? JSON.stringify(facts) : inWords(facts));
}

export const mapCommand = (): Command =>
  new Command('map')
    .description('Say what importing a map would give.')
    .argument(
      '<file>',
      `a picture, a Universal VTT file or a Watabou dungeon, of at most ${MAP_LIMITS.uploadMegabytes} MB`,
    )
    .option('--json', 'print the map as one JSON document')
    .action(show);
