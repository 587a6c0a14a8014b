import { GRIDS, type Point, snapped } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { BRAWLING } from '../../testing/brawling.ts';
import { cellars } from '../../testing/cellars.ts';

const TOO_FAR = { reason: 'Nobody of yours stands beside that door. Walk up to it first.' };

test.each(GRIDS)('on the grid "%s", a player opens a door only from beside it', (grid) => {
  const { table, ana, ben, swing, walk } = cellars(BRAWLING, grid);
  walk(snapped(grid, [5.9, 5]));
  expect(table.try(swing(true), ana)).toMatchObject(TOO_FAR);
  walk(snapped(grid, [6.9, 5]));
  expect(table.try(swing(true), ben)).toMatchObject(TOO_FAR);
  expect(table.try(swing(true), ana)).toEqual({ ok: true });
});

test.each<[number, Point, boolean]>([
  [1, [7, 4], true],
  [1, [7, 3], false],
  [2, [6.5, 3.5], true],
  [2, [5.5, 4.5], false],
  [3, [6, 3], true],
])('a token of size %i at %j reaches it: %s', (size, at, reaches) => {
  const { table, ana, a, put, swing } = cellars(BRAWLING);
  table.do({ type: 'resize', creatures: [a], size });
  put(a, at);
  expect(table.try(swing(true), ana).ok).toBe(reaches);
});

test('nobody reaches it through a wall, or from the floor', () => {
  const { table, ana, a, cellar, put, swing, fell } = cellars(BRAWLING);
  table.do({ type: 'set-scene', scene: cellar, fog: 'none' });
  table.do({ type: 'put', scene: cellar, fixture: { kind: 'walls', value: [2, 5, 8, 5] } });
  put(a, [7, 4]);
  expect(table.try(swing(true), ana)).toMatchObject(TOO_FAR);
  put(a, [7, 5]);
  fell('Hero A');
  expect(table.try(swing(true), ana)).toMatchObject(TOO_FAR);
});

test('the table’s setting lifts that', () => {
  const { table, ana, swing } = cellars(BRAWLING);
  table.do({ type: 'set-table', farDoors: true });
  expect(table.try(swing(true), ana)).toEqual({ ok: true });
});
