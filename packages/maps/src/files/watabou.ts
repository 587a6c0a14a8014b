import { boxAround, boxOf, holds, middleOf, type Box } from '../geometry/boxes.ts';
import { lineOf } from '../geometry/lines.ts';
import { clamp, finePoint, offset, type Point } from '../geometry/points.ts';
import { areaOf, polygon, rectangle, ringOfBox, rotunda, type Shape } from '../geometry/shapes.ts';
import { cellAt, cellCentre } from '../grid.ts';
import type { Door, DoorKind, Stairs } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import type { Note } from '../plan.ts';
import type { Plan } from '../plan.ts';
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

// Watabou's One Page Dungeon. It has rooms and no walls, and its cells are often negative.

/** Rock around the dungeon, for its hatching. */
const MARGIN = 1;

const DOOR_OF_TYPE: Partial<Record<number, DoorKind>> = {
  1: 'door',
  4: 'portcullis',
  5: 'locked',
  6: 'secret',
  7: 'barred',
};
const [ENTRANCE, EXIT, STEPS] = [3, 8, 9];

interface Room extends Box {
  round: boolean;
}

interface Passage {
  cell: Point;
  /** The way through. */
  way: Point;
  /** Null when it is none that we know. */
  type: number | null;
}

function roomOf(rect: unknown): Room[] | null {
  const { w, h, rotunda: round } = fieldsOf(rect);
  const [corner, width, height] = [pointOf(rect), numberOf(w) ?? 0, numberOf(h) ?? 0];
  if (!corner || width <= 0 || height <= 0) return null;
  return [{ ...boxAround([corner, offset(corner, [width, height])]), round: round === true }];
}

function passageOf(door: unknown): Passage[] | null {
  const [cell, [x = 0, y = 0]] = [pointOf(door), pointOf(fieldsOf(door).dir) ?? []];
  if (!cell || (x === 0) === (y === 0)) return null;
  const type = numberOf(fieldsOf(door).type) ?? -1;
  return [
    { cell, way: [Math.sign(x), Math.sign(y)], type: type >= 0 && type <= STEPS ? type : null },
  ];
}

/** A secret door lies flush with the wall that it is found from, or an alcove would give it away. */
function doorIn({ cell, way, type }: Passage): Door[] {
  const kind = type === null ? 'door' : DOOR_OF_TYPE[type];
  const middle = offset(cellCentre(cell), way, kind === 'secret' ? -0.5 : 0);
  const across: Point = [Math.abs(way[1]), Math.abs(way[0])];
  return kind
    ? [
        {
          line: lineOf(offset(middle, across, -0.5), offset(middle, across, 0.5)),
          kind,
          open: false,
        },
      ]
    : [];
}

function stairsIn({ cell, way, type }: Passage): Stairs[] {
  const [near, far] = [offset(cellCentre(cell), way, -0.5), offset(cellCentre(cell), way, 0.5)];
  return [ENTRANCE, EXIT, STEPS].some((each) => each === type)
    ? [{ line: type === ENTRANCE ? lineOf(far, near) : lineOf(near, far), width: 1 }]
    : [];
}

export const isWatabou = (json: Fields): boolean => 'rects' in json;

export function readWatabou(json: Fields): MapFile {
  const warnings: string[] = [];
  for (const key of ['rects', 'doors', 'notes', 'columns'])
    checkCount(listOf(json[key]).length, key === 'rects' ? 'rooms' : key);
  checkCount(listOf(json.water).length, 'cells of water', MAP_LIMITS.walls);
  const rooms = readEach(json.rects, 'rooms', warnings, roomOf);
  if (rooms.length === 0)
    throw new BadMap('The dungeon has no rooms: its list of rects is empty or unreadable.');
  const written = readEach(json.doors, 'doors', warnings, passageOf);

  const whole = boxAround([
    ...rooms.flatMap(ringOfBox),
    ...written.flatMap(({ cell }) => [cell, offset(cell, [1, 1])]),
  ]);
  const [left, top] = [Math.floor(whole.left) - MARGIN, Math.floor(whole.top) - MARGIN];
  const size = {
    width: Math.ceil(whole.right) + MARGIN - left,
    height: Math.ceil(whole.bottom) + MARGIN - top,
  };
  checkSize(size);
  const moved = (point: Point): Point => finePoint(offset(point, [left, top], -1));
  const placesIn = (list: unknown, what: string): Point[] =>
    readEach(list, what, warnings, (entry) => {
      const point = pointOf(entry);
      return point && [moved(point)];
    }).filter((point) => holds(boxOf(size), point));
  const cellShape = (cell: Point): Shape => rectangle(cell, offset(cell, [1, 1]));
  const shapeOf = (room: Room): Shape =>
    room.round && room.right - room.left === room.bottom - room.top && room.right - room.left > 1
      ? rotunda(moved(middleOf(room)), (room.right - room.left) / 2)
      : polygon(...ringOfBox(room).map(moved));

  const passages = written.map((passage) => ({ ...passage, cell: moved(passage.cell) }));
  const notes = readEach(json.notes, 'notes', warnings, (note): Note[] | null => {
    const { pos, text } = fieldsOf(note);
    const [x, y] = moved(pointOf(pos) ?? [NaN, NaN]);
    if (Number.isNaN(x) || typeof text !== 'string') return null;
    return [
      {
        at: [clamp(x, 0, size.width), clamp(y, 0, size.height)],
        text: text.slice(0, MAP_LIMITS.textLength),
      },
    ];
  });
  const odd = passages.filter(({ type }) => type === null).length;
  if (odd > 0)
    warnings.push(`${odd} of the doors had no type that Dodeca knows, and became plain doors.`);
  const middles = rooms.map((room) => cellAt(moved(middleOf(room))));
  const party = passages.find(({ type }) => type === ENTRANCE)?.cell ?? middles[0] ?? [0, 0];
  const area = (room: Room): number => areaOf(ringOfBox(room));
  const grandest = rooms.reduce((best, room) => (area(room) > area(best) ? room : best));

  const plan: Plan = {
    ...size,
    floor: [...rooms.map(shapeOf), ...passages.map(({ cell }) => cellShape(cell))],
    water: placesIn(json.water, 'cells of water').map(cellShape),
    doors: passages.flatMap(doorIn),
    stairs: passages.flatMap(stairsIn),
    props: placesIn(json.columns, 'columns').map((at) => ({ kind: 'pillar', at })),
    notes,
    starts: { party, foes: middles[rooms.indexOf(grandest)] ?? party },
  };
  return {
    format: 'watabou',
    title: typeof json.title === 'string' ? json.title : null,
    plan,
    dark: false,
    image: null,
    warnings,
  };
}
