import { firelight } from '../furnishing.ts';
import { boxAround, middleOf, type Size } from '../geometry/boxes.ts';
import { lineOf } from '../geometry/lines.ts';
import { offset, type Point } from '../geometry/points.ts';
import { polygon, rectangle, rotunda, type Shape } from '../geometry/shapes.ts';
import { cellAt, cellCentre } from '../grid.ts';
import type { Door, DoorKind } from '../layout.ts';
import type { Plan } from '../plan.ts';
import { dress } from './dress.ts';
import { seededBy, oneAmong, type Random } from './random.ts';
import { dig, type Corridor, type Room } from './warren.ts';

export const DUNGEON_SIZES = {
  small: { width: 30, height: 22 },
  medium: { width: 44, height: 32 },
  large: { width: 64, height: 46 },
  huge: { width: 96, height: 68 },
} as const;

export type DungeonSize = keyof typeof DUNGEON_SIZES;

export interface Dungeon {
  plan: Plan;
  /** The middle of each room but the first, with its depth from 0 to 1. */
  lairs: { at: Point; depth: number }[];
}

function shapeOf(room: Room): Shape {
  const { left, top, right, bottom, form } = room;
  if (form === 'round') return rotunda(middleOf(room), (right - left) / 2);
  if (form === 'plain') return rectangle([left, top], [right, bottom]);
  return polygon(
    [left + 1, top],
    [right - 1, top],
    [right, top + 1],
    [right, bottom - 1],
    [right - 1, bottom],
    [left + 1, bottom],
    [left, bottom - 1],
    [left, top + 1],
  );
}

/** Only a spare way is ever shut to players, so they can reach every room unaided. */
function doorsOf({ from, to, way, spare }: Corridor, random: Random): Door[] {
  const kind = spare
    ? oneAmong<DoorKind>(random, ['secret', 'secret', 'locked', 'portcullis', 'door'])
    : 'door';
  const across: Point = [Math.abs(way[1]), Math.abs(way[0])];
  const doorAt = (middle: Point): Door => ({
    line: lineOf(offset(middle, across, -0.5), offset(middle, across, 0.5)),
    kind,
    open: false,
  });
  const ends = [offset(cellCentre(from), way, -0.5), offset(cellCentre(to), way, 0.5)].map(doorAt);
  if (kind === 'secret') return ends;
  return spare || random(1, 5) > 1 ? ends.slice(random(0, 1)).slice(0, 1) : [];
}

export function generateDungeon(seed: string, size: Size): Dungeon {
  const random = seededBy(seed);
  const { rooms, corridors } = dig(size, random);
  const dressings = rooms.map((room) => dress(room, random));
  const props = dressings.flatMap((each) => each.props);
  const deepest = Math.max(...rooms.map(({ depth }) => depth));
  const lairs = rooms
    .slice(1)
    .map((room) => ({ at: cellAt(middleOf(room)), depth: room.depth / deepest }));
  const [x, y] = corridors[0]?.to ?? [0, 0];
  const plan: Plan = {
    ...size,
    floor: [
      ...rooms.map(shapeOf),
      ...corridors.map(({ from, to }) => {
        const { left, top, right, bottom } = boxAround([from, to]);
        return rectangle([left, top], [right + 1, bottom + 1]);
      }),
    ],
    water: dressings.flatMap((each) => each.water),
    doors: corridors.slice(1).flatMap((corridor) => doorsOf(corridor, random)),
    stairs: [{ line: [x + 0.5, y + 0.5, x - 2, y + 0.5], width: 1 }],
    props,
    lights: props.flatMap(({ kind, at }) => (kind === 'brazier' ? firelight(at) : [])),
    starts: { party: [x + 3, y], foes: lairs[0]?.at ?? [x + 5, y] },
  };
  return { plan, lairs };
}
