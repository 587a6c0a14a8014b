import { holds, straightDistance, type Point } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { arrowCurve, clearOfPlates } from './arrow-curve.ts';

const ORIGIN: Point = [0, 0];

test.each([
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 0],
  [0, 2],
  [9, 4],
])('arrows each way over %i by %i cells are long enough to read and keep apart', (x, y) => {
  const there = arrowCurve(ORIGIN, [x, y])!.points;
  const back = arrowCurve([x, y], ORIGIN)!.points;
  const gaps = there.flatMap((a) => back.map((b) => straightDistance(a, b)));
  expect(straightDistance(there[0]!, there.at(-1)!)).toBeGreaterThan(0.55);
  expect(Math.min(...gaps)).toBeGreaterThan(0.15);
});

test('tokens on one cell have no arrow', () => {
  expect(arrowCurve(ORIGIN, ORIGIN)).toBeNull();
});

test('an arrow from below stops at its target’s name plate', () => {
  const plate = { left: -1, right: 1, top: 0.5, bottom: 0.9 };
  const { points } = clearOfPlates(arrowCurve([0, 6], ORIGIN)!, undefined, plate);
  expect(points.some((point) => holds(plate, point))).toBe(false);
  expect(points.at(-1)![1]).toBeLessThan(1);
});
