import { boxOf, holds } from '../geometry/boxes.ts';
import { offset, type Point, STRAIGHT_STEPS, straightDistance } from '../geometry/points.ts';
import { isOnFloor, type Layout } from '../layout.ts';
import { barriersOf } from './barriers.ts';
import { viewpointAt } from './cast.ts';

/** Half a cell, so that a doorway is found wherever it lies on the grid. */
const STRIDE = 0.5;
const MOST_STRIDES = 8000;

interface Stride {
  step: Point;
  taken: number;
  last: Stride | null;
}

function stepsTo(end: Stride): Point[] {
  const steps: Point[] = [];
  for (let stride: Stride | null = end; stride; stride = stride.last) steps.push(stride.step);
  return steps.reverse();
}

type IsKnown = (point: Point) => boolean;

/**
 * Gives every place on a way, or null. Each stride that has been taken counts `weight` against it:
 * with 0 a way is found soonest, and with 1 it is the shortest.
 */
function search(
  layout: Layout,
  [from, to]: [Point, Point],
  isKnown: IsKnown,
  weight: 0 | 1,
): Point[] | null {
  const barriers = barriersOf(layout);
  const isOpen = (a: Point, b: Point): boolean => !barriers.stop('movement', a, b);
  const start = viewpointAt(layout, from);
  if (!isOnFloor(layout, to)) return null;
  // One whom the GM has put into the rock can step out of it, and no further.
  if (!start) return straightDistance(from, to) < 1.5 ? [from, to] : null;
  if (isOpen(start, to)) return [start, to];
  if (!isKnown(to)) return null;

  const reached = new Set(['0,0']);
  // By how far each is from the goal, in strides, so that the nearest is tried first.
  const waiting: Stride[][] = [[{ step: [0, 0], taken: 0, last: null }]];
  const placeOf = (step: Point): Point => offset(start, step, STRIDE);
  for (let away = 0; away < waiting.length && reached.size < MOST_STRIDES;) {
    const stride = waiting[away]?.pop();
    if (!stride) {
      away++;
      continue;
    }
    const [here, taken] = [placeOf(stride.step), stride.taken + 1];
    if (straightDistance(here, to) < 1 && isOpen(here, to))
      return [...stepsTo(stride).map(placeOf), to];
    for (const step of STRAIGHT_STEPS.map((by) => offset(stride.step, by))) {
      const there = placeOf(step);
      if (
        reached.has(String(step)) ||
        !holds(boxOf(layout), there) ||
        !isKnown(there) ||
        !isOpen(here, there)
      )
        continue;
      reached.add(String(step));
      const left = Math.round(straightDistance(there, to) / STRIDE) + weight * taken;
      (waiting[left] ??= []).push({ step, taken, last: stride });
      away = Math.min(away, left);
    }
  }
  return null;
}

/**
 * Whether one can walk from a place to another: straight there, or round corners over ground that
 * `isKnown`. A way through unknown ground would tell that there is one.
 */
export const canWalk = (layout: Layout, from: Point, to: Point, isKnown: IsKnown): boolean =>
  search(layout, [from, to], isKnown, 0) !== null;

/** The way that such a walk takes, from corner to corner. It is the shortest, unless that is too far to find. */
export function routeOf(layout: Layout, from: Point, to: Point, isKnown: IsKnown): Point[] | null {
  const places = search(layout, [from, to], isKnown, 1) ?? search(layout, [from, to], isKnown, 0);
  if (!places) return null;
  const corners: Point[] = [];
  for (const [index, place] of places.entries()) {
    const [corner, next] = [corners.at(-1), places[index + 1]];
    if (!corner || !next || barriersOf(layout).stop('movement', corner, next)) corners.push(place);
  }
  return corners;
}
