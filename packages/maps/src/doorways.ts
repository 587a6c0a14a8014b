// A door cuts its gap in the wall that it lies on, and portals on one spot are one door. Both follow
// from the layout and neither is stored, so a wall closes again when its door is erased.

import { chunksIn } from './chunks.ts';
import { boxAround, grown } from './geometry/boxes.ts';
import {
  along,
  clipLine,
  distanceToLine,
  endsOf,
  lengthOf,
  lineOf,
  normalOf,
  type Segment,
} from './geometry/lines.ts';
import { clamp, offset, straightDistance, type Point } from './geometry/points.ts';
import type { Door, DoorKind, Layout } from './layout.ts';

/** How far off a line a door may be, and still lie on it. */
const REACH = 0.25;
/** Less than this is left by rounding, and the barriers overlap by more. */
const SLIVER = 0.008;
/** Of two portals on one spot, the earlier kind counts. */
const STRONGEST: DoorKind[] = ['secret', 'locked', 'barred', 'portcullis', 'door', 'window'];

const chunksBy = (line: Segment): number[] => chunksIn(grown(boxAround(endsOf(line)), REACH));

/** Finds those of some things that may lie by a line. */
function finder<Thing>(
  things: Thing[],
  lineIn: (thing: Thing) => Segment,
): (by: Segment) => Thing[] {
  const filed = new Map<number, Thing[]>();
  for (const thing of things) {
    for (const chunk of chunksBy(lineIn(thing)))
      filed.set(chunk, [...(filed.get(chunk) ?? []), thing]);
  }
  return (by) => [...new Set(chunksBy(by).flatMap((chunk) => filed.get(chunk) ?? []))];
}

/** How far along a door a point is, and how far to its side. */
function measuredFrom(door: Segment, point: Point): Point {
  const [[across, down], [x, y]] = [normalOf(door), offset(point, endsOf(door)[0], -1)];
  return [x * down - y * across, x * across + y * down];
}

const placeBy = (door: Segment, [far, aside]: Point): Point =>
  offset(along(door, far / lengthOf(door)), normalOf(door), aside);

/** The part of a line that runs through a doorway. One that only crosses it has none. */
function partIn(door: Segment, line: Segment): Segment | null {
  const [start, end] = endsOf(line);
  const [from, to] = [measuredFrom(door, start), measuredFrom(door, end)];
  if (Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]) / 2) return null;
  const doorway = { left: 0, right: lengthOf(door), top: -REACH, bottom: REACH };
  const part = clipLine([...from, ...to], doorway);
  if (!part || lengthOf(part) < SLIVER) return null;
  const [first, last] = endsOf(part);
  return lineOf(placeBy(door, first), placeBy(door, last));
}

/** What is left of a line once these doors have their gaps. */
export const leftOf = (line: Segment, doors: Segment[]): Segment[] =>
  doors.reduce(
    (pieces, door) =>
      pieces.flatMap((piece): Segment[] => {
        const gap = partIn(door, piece);
        if (!gap) return [piece];
        const ends: Segment[] = [
          [piece[0], piece[1], gap[0], gap[1]],
          [gap[2], gap[3], piece[2], piece[3]],
        ];
        return ends.filter((end) => lengthOf(end) > SLIVER);
      }),
    [line],
  );

const lengthOfAll = (lines: Segment[]): number =>
  lines.reduce((sum, line) => sum + lengthOf(line), 0);

/** Whether some doors take up the place of another, but for the width of a frame. */
export const takeUp = (doors: Segment[], other: Segment): boolean =>
  lengthOfAll(leftOf(other, doors)) < Math.min(REACH, lengthOf(other) / 4);

export interface Portals {
  doors: Layout['doors'];
  /** For a door, the ids of the twins and frames that it stands for. */
  twins: Map<string, string[]>;
}

/** The same record if no two of its doors are on one spot. */
export function portalsOf(stored: Layout['doors']): Portals {
  const all = Object.entries(stored).sort(
    ([a, one], [b, other]) =>
      STRONGEST.indexOf(one.kind) - STRONGEST.indexOf(other.kind) || (a < b ? -1 : 1),
  );
  const near = finder(all, ([, { line }]) => line);
  const doors = new Map(Object.entries(stored));
  const twins = new Map<string, string[]>();

  for (const [id, { line, kind, open }] of all.toReversed()) {
    const inside = near(line).filter(
      ([other, door]) => other !== id && doors.has(other) && takeUp([line], door.line),
    );
    const [heir] = inside;
    if (
      !heir ||
      !takeUp(
        inside.map(([, door]) => door.line),
        line,
      )
    )
      continue;
    doors.delete(id);
    twins.set(heir[0], [...(twins.get(heir[0]) ?? []), id, ...(twins.get(id) ?? [])]);
    if (open && inside.length === 1 && kind === heir[1].kind)
      doors.set(heir[0], { ...heir[1], open });
  }
  return { doors: twins.size > 0 ? Object.fromEntries(doors) : stored, twins };
}

interface Gaps {
  /** The same record if no door lies on a wall. */
  walls: Layout['walls'];
  /** For a piece of a wall, the id of the whole. */
  wholes: Map<string, string>;
  /** Shut secret doors, behind which the wall stands as if they were not there. */
  walledUp: Set<string>;
}

const isHidden = ({ kind, open }: Door): boolean => kind === 'secret' && !open;

/** Joins each wall that ended on what was cut away to the door, or sight would slip between them. */
function jambsOf(door: Segment, gaps: Segment[], standing: Segment[]): Segment[] {
  return standing
    .flatMap(endsOf)
    .filter((end) => gaps.some((gap) => distanceToLine(end, gap) < 2 * SLIVER))
    .map((end) =>
      lineOf(end, along(door, clamp(measuredFrom(door, end)[0] / lengthOf(door), 0, 1))),
    )
    .filter((jamb) => straightDistance(...endsOf(jamb)) > SLIVER);
}

function cutGaps(stored: Layout['walls'], doors: Layout['doors']): Gaps {
  const doorsBy = finder(Object.entries(doors), ([, { line }]) => line);
  const byDoor = new Map<string, [string, Segment][]>();
  for (const wall of Object.entries(stored)) {
    for (const [id] of doorsBy(wall[1])) byDoor.set(id, [...(byDoor.get(id) ?? []), wall]);
  }

  const [pieces, walledUp] = [new Map<string, Segment[]>(), new Set<string>()];
  for (const [id, door] of Object.entries(doors).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const nearby = byDoor.get(id) ?? [];
    const [first] = nearby.filter(([, wall]) => partIn(door.line, wall));
    if (!first) continue;
    const gaps = nearby.flatMap(([, wall]) =>
      [partIn(door.line, wall)].filter((gap) => gap !== null),
    );
    if (isHidden(door) && lengthOfAll(leftOf(door.line, gaps)) < 4 * SLIVER) {
      walledUp.add(id);
      continue;
    }
    const standing = nearby.flatMap(([whole, wall]) => {
      const left = (pieces.get(whole) ?? [wall]).flatMap((piece) => leftOf(piece, [door.line]));
      if (left[0] !== wall) pieces.set(whole, left);
      return left;
    });
    pieces.get(first[0])?.push(...jambsOf(door.line, gaps, standing));
  }

  const [walls, wholes] = [new Map(Object.entries(stored)), new Map<string, string>()];
  for (const [whole, lines] of pieces) {
    walls.delete(whole);
    for (const [index, line] of lines.entries()) {
      walls.set(`${whole}-cut-${index}`, line);
      wholes.set(`${whole}-cut-${index}`, whole);
    }
  }
  return { walls: pieces.size > 0 ? Object.fromEntries(walls) : stored, wholes, walledUp };
}

const latestGaps = new WeakMap<Layout['walls'], { key: string; gaps: Gaps }>();

/** A door that only swings leaves the walls as they were, and so all that was worked out from them. */
function gapsIn(walls: Layout['walls'], doors: Layout['doors']): Gaps {
  const key = Object.entries(doors)
    .map(([id, door]) => [id, door.line, isHidden(door)])
    .join();
  let known = latestGaps.get(walls);
  if (known?.key !== key) latestGaps.set(walls, (known = { key, gaps: cutGaps(walls, doors) }));
  return known.gaps;
}

export interface Doorways extends Portals, Gaps {
  /** What the doors bar. A wide window has a gap for a door in it, as a wall has. */
  leaves: Door[];
}

function leavesOf(doors: Door[]): Door[] {
  const near = finder(doors, ({ line }) => line);
  return doors.flatMap((door) => {
    const inside = near(door.line).filter(
      (other) => other !== door && !isHidden(other) && takeUp([door.line], other.line),
    );
    return leftOf(
      door.line,
      inside.map(({ line }) => line),
    ).map((line) => ({ ...door, line }));
  });
}

const known = new WeakMap<Layout['doors'], { of: Layout['walls']; doorways: Doorways }>();

/** Walls and doors as they stand. The same object for as long as the stored ones stay the same. */
export function doorwaysOf({ walls, doors }: Pick<Layout, 'walls' | 'doors'>): Doorways {
  const latest = known.get(doors);
  if (latest?.of === walls) return latest.doorways;
  const portals = portalsOf(doors);
  const gaps = gapsIn(walls, portals.doors);
  const leaves = leavesOf(
    Object.entries(portals.doors).flatMap(([id, door]) => (gaps.walledUp.has(id) ? [] : door)),
  );
  const doorways = { ...portals, ...gaps, leaves };
  known.set(doors, { of: walls, doorways });
  return doorways;
}
