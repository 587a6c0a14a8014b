// What a token can lay a hand on from where it stands. The reach is the same on every grid.
import { along, distanceToLine, lengthOf, normalOf, type Segment } from './geometry/lines.ts';
import { offset, type Point, straightDistance } from './geometry/points.ts';
import { cellCentre } from './grid.ts';
import type { Layout } from './layout.ts';
import { barriersOf } from './sight/barriers.ts';

/** Beyond a token's edge, in cells: the next cell has a door within it, and the one after has not. */
const ARM = 0.75;
/** How far off a door's face, and how far apart along it, the places are that a hand tries. */
const [FACE, SPAN] = [0.1, 0.25];

/** Whatever stands between. */
export const isNearDoor = (door: Segment, at: Point, size: number): boolean =>
  distanceToLine(cellCentre(at), door) <= size / 2 + ARM;

/** It is near, and no wall or other door is in the way. */
export function isBesideDoor(layout: Layout, door: Segment, at: Point, size: number): boolean {
  if (!isNearDoor(door, at, size)) return false;
  const [centre, length] = [cellCentre(at), Math.ceil(lengthOf(door) / SPAN)];
  return Array.from({ length }, (_, index) => along(door, (index + 0.5) / length))
    .filter((place) => straightDistance(centre, place) <= size / 2 + ARM + SPAN)
    .flatMap((place) => [FACE, -FACE].map((side) => offset(place, normalOf(door), side)))
    .some((handle) => !barriersOf(layout).stop('movement', centre, handle));
}

/** Whether a token covers a place, such as that of an exit. */
export const standsOn = (place: Point, at: Point, size: number): boolean =>
  straightDistance(place, at) < size / 2 + 0.25;
