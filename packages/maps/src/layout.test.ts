import { expect, test } from 'vitest';
import { layoutOf } from './ground/carve.ts';
import { isFloor, isInside } from './layout.ts';
import { clearOn } from './placing.ts';
import { STARTER_PLAN } from './starter-hall.ts';

const STARTER_HALL = layoutOf(STARTER_PLAN);

test('the last cell is inside and the next is not', () => {
  expect(isInside(STARTER_HALL, [25, 14])).toBe(true);
  expect(isInside(STARTER_HALL, [26, 14])).toBe(false);
  expect(isInside(STARTER_HALL, [0, -1])).toBe(false);
});

test('halls and round rooms are floor; rock and cells halved by a wall are not', () => {
  expect(isFloor(STARTER_HALL, [8, 7])).toBe(true);
  expect(isFloor(STARTER_HALL, [1, 12])).toBe(true);
  expect(isFloor(STARTER_HALL, [0, 0])).toBe(false);
  expect(isFloor(STARTER_HALL, [6, 3])).toBe(false);
});

test('pillars and water are in the way, and a mosaic is not', () => {
  expect(clearOn(STARTER_HALL)([9, 4])).toBe(false);
  expect(clearOn(STARTER_HALL)([3, 12])).toBe(false);
  expect(clearOn(STARTER_HALL)([12, 7])).toBe(true);
});

test('a layout is plain JSON', () => {
  expect(JSON.parse(JSON.stringify(STARTER_HALL))).toEqual(STARTER_HALL);
});
