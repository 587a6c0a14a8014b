import { boxOf, holds } from '../boxes.ts';
import { isOnFloor, type Layout } from '../layout.ts';
import { offset, straightDistance, type Point } from '../points.ts';
import { barriersOf } from './barriers.ts';
import { viewpointAt } from './cast.ts';

/** Half a cell, so that a doorway is found wherever it lies on the grid. */
const STRIDE = 0.5;
const MOST_STRIDES = 8000;
const STEPS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * Whether one can walk from a place to another: straight there, or round corners over ground that
 * `isKnown`. A way through unknown ground would tell that there is one.
 */
export function canWalk(
  layout: Layout,
  from: Point,
  to: Point,
  isKnown: (point: Point) => boolean,
): boolean {
  const barriers = barriersOf(layout);
  const isOpen = (a: Point, b: Point): boolean => !barriers.stop('movement', a, b);
  const start = viewpointAt(layout, from);
  if (!isOnFloor(layout, to)) return false;
  // One whom the GM has put into the rock can step out of it, and no further.
  if (!start) return straightDistance(from, to) < 1.5;
  if (isOpen(start, to)) return true;
  if (!isKnown(to)) return false;

  const reached = new Set(['0,0']);
  // By how far each is from the goal, in strides, so that the nearest is tried first.
  const waiting: Point[][] = [[[0, 0]]];
  const placeOf = (step: Point): Point => offset(start, step, STRIDE);
  for (let away = 0; away < waiting.length && reached.size < MOST_STRIDES;) {
    const step = waiting[away]?.pop();
    if (!step) {
      away++;
      continue;
    }
    const here = placeOf(step);
    if (straightDistance(here, to) < 1 && isOpen(here, to)) return true;
    for (const next of STEPS.map((by) => offset(step, by))) {
      const there = placeOf(next);
      if (
        reached.has(String(next)) ||
        !holds(boxOf(layout), there) ||
        !isKnown(there) ||
        !isOpen(here, there)
      )
        continue;
      reached.add(String(next));
      const left = Math.round(straightDistance(there, to) / STRIDE);
      (waiting[left] ??= []).push(next);
      away = Math.min(away, left);
    }
  }
  return false;
}
