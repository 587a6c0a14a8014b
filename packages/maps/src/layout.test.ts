import { expect, test } from 'vitest';
import { cellDistance } from './grid.ts';
import { isClear, isFloor, isInside } from './layout.ts';
import { STARTER_HALL } from './starter-hall.ts';

test('a diagonal step counts as one cell', () => {
  expect(cellDistance([1, 1], [4, 3])).toBe(3);
});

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
  expect(isClear(STARTER_HALL, [9, 4])).toBe(false);
  expect(isClear(STARTER_HALL, [3, 12])).toBe(false);
  expect(isClear(STARTER_HALL, [12, 7])).toBe(true);
});

test('a layout is plain JSON', () => {
  expect(JSON.parse(JSON.stringify(STARTER_HALL))).toEqual(STARTER_HALL);
});
