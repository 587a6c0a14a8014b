import { portalsOf } from '../doorways.ts';
import { boxOf, grown, holds } from '../geometry/boxes.ts';
import { clipLine, lengthOf, lineOf, type Segment } from '../geometry/lines.ts';
import { clamp, fine, finePoint, offset, type Point } from '../geometry/points.ts';
import { onCircle, rectangle } from '../geometry/shapes.ts';
import { TORCHLIGHT, type Door, type Light } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import { byPlace } from '../plan.ts';
import {
  BadMap,
  checkCount,
  checkSize,
  fieldsOf,
  listOf,
  numberOf,
  pointOf,
  readEach,
  type Fields,
  type MapFile,
} from './reading.ts';

// Universal VTT, as Dungeondraft, Dungeon Alchemist, DungeonFog and Arkenforge write it.

/** Walls along the very edge of a cropped export miss it by a rounding. */
const EDGE = 0.001;
const USUAL_RANGE = 5;

/** From AARRGGBB, or RRGGBB. */
function colorOf(value: unknown): string | null {
  const digits =
    typeof value === 'string'
      ? /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(value.trim())?.[1]
      : undefined;
  return digits === undefined ? null : `#${digits.toLowerCase()}`;
}

const isGloomy = (color: string | null): boolean =>
  color !== null && [1, 3, 5].every((at) => Number.parseInt(color.slice(at, at + 2), 16) < 0x60);

const isNo = (value: unknown): boolean =>
  value === false || value === 0 || (typeof value === 'string' && /^false$/i.test(value));

function imageOf(value: unknown, warnings: string[]): string | null {
  const text = typeof value === 'string' ? value.trim().replace(/^data:[^,]{0,100},/, '') : '';
  // No base64 has a dot, a colon or a backslash. A path is never opened.
  if (text.length > 40 && !/[.:\\]/.test(text.slice(0, 2000))) return text;
  const why = text === '' ? 'has no picture' : 'names a picture instead of holding one';
  warnings.push(
    `The file ${why}. Its walls are in, and a picture can be added in the scene’s settings.`,
  );
  return null;
}

/** Without its bounds, a portal is taken to be one cell wide. */
function endsOfPortal({ bounds, position, rotation }: Fields): unknown[] {
  const [centre, turn] = [pointOf(position), numberOf(rotation) ?? 0];
  return centre && listOf(bounds).length < 2
    ? [-0.5, 0.5].map((half) => onCircle(centre, half, turn))
    : listOf(bounds);
}

function leftOutside(counts: Record<string, number>): string[] {
  const lost = Object.entries(counts).filter(([, count]) => count > 0);
  if (lost.length === 0) return [];
  const list = new Intl.ListFormat('en-GB').format(
    lost.map(([what, count]) => `${count.toLocaleString('en')} ${what}${count === 1 ? '' : 's'}`),
  );
  return [`Left out, for lying outside the exported area: ${list}.`];
}

export const isUvtt = (json: Fields): boolean =>
  ['resolution', 'line_of_sight', 'objects_line_of_sight', 'portals'].some((key) => key in json);

export function readUvtt(json: Fields): MapFile {
  const resolution = fieldsOf(json.resolution);
  const [columns = 0, rows = 0] = pointOf(resolution.map_size) ?? [];
  if (columns <= 0 || rows <= 0)
    throw new BadMap(
      'The file does not say how big its map is: resolution.map_size needs an x and a y above 0.',
    );
  const size = { width: fine(columns), height: fine(rows) };
  checkSize(size);

  const warnings: string[] = [];
  const origin = pointOf(resolution.map_origin) ?? [0, 0];
  const bounds = grown(boxOf(size), EDGE);
  const placeOf = (value: unknown): Point | null => {
    const point = pointOf(value);
    return point && offset(point, origin, -1);
  };
  const onMap = ([x, y]: Point): Point => [clamp(x, 0, size.width), clamp(y, 0, size.height)];
  const outside = { 'wall segment': 0, door: 0, light: 0 };
  const inside = (what: keyof typeof outside, from: Point, to: Point): Segment[] => {
    const line = clipLine([...from, ...to], bounds);
    if (!line && lengthOf(lineOf(from, to)) > 0) outside[what]++;
    const within = line && lineOf(onMap([line[0], line[1]]), onMap([line[2], line[3]]));
    return within && lengthOf(within) > 0 ? [within] : [];
  };

  const outlines = [json.line_of_sight, json.objects_line_of_sight];
  // A cropped export holds its whole level, so more is let in than a scene will keep.
  checkCount(
    outlines.flatMap(listOf).reduce<number>((sum, each) => sum + listOf(each).length, 0) / 10,
    'wall segments',
    MAP_LIMITS.walls,
  );
  const walls = outlines.flatMap((list) =>
    readEach(list, 'walls', warnings, (outline) => {
      const points = listOf(outline).map(placeOf);
      if (!Array.isArray(outline) || points.includes(null)) return null;
      return points.flatMap((to, index) => {
        const from = points[index - 1];
        return from && to ? inside('wall segment', from, to) : [];
      });
    }),
  );

  const portals = readEach(json.portals, 'doors', warnings, (portal): Door[] | null => {
    const { closed } = fieldsOf(portal);
    const ends = endsOfPortal(fieldsOf(portal));
    const [from, to] = [ends[0], ends.at(-1)].map(placeOf);
    return from && to
      ? inside('door', from, to).map((line) => ({
          line,
          kind: isNo(closed) ? 'window' : 'door',
          open: false,
        }))
      : null;
  });

  const environment = fieldsOf(json.environment);
  const flame = isNo(environment.baked_lighting);
  const lights = readEach(json.lights, 'lights', warnings, (light): Light[] | null => {
    const { position, range, color } = fieldsOf(light);
    const at = placeOf(position);
    if (!at) return null;
    const radius = fine(clamp(numberOf(range) ?? USUAL_RANGE, 0, MAP_LIMITS.lightRadius));
    if (holds(bounds, at))
      return [{ at: finePoint(at), radius, color: colorOf(color) ?? TORCHLIGHT, flame }];
    outside.light++;
    return [];
  });

  checkCount(walls.length, 'wall segments', MAP_LIMITS.walls);
  checkCount(portals.length, 'doors');
  checkCount(lights.length, 'lights');
  warnings.push(...leftOutside(outside));
  // Some makers export a door and its frame, each as a portal.
  const doors = Object.values(portalsOf(byPlace(portals)).doors);
  const windows = doors.filter(({ kind }) => kind === 'window').length;
  if (windows > 0)
    warnings.push(
      `${windows === 1 ? 'An open portal is' : `${windows} open portals are`} taken for ${windows === 1 ? 'a window' : 'windows'}. The scene’s settings can make them all doors.`,
    );

  const image = imageOf(json.image, warnings);
  const floor = image === null ? [rectangle([0, 0], [size.width, size.height])] : [];
  const dark = lights.length > 0 && isGloomy(colorOf(environment.ambient_light));
  return {
    format: 'uvtt',
    title: null,
    plan: { ...size, floor, water: [], walls, doors, lights },
    dark,
    image,
    warnings,
  };
}
