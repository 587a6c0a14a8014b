import { expect, test } from 'vitest';
import { cellDistance, neighboursOf, snapped, stepped } from './grid.ts';

test('a diagonal step counts as one on squares, and by its length with no grid', () => {
  expect([cellDistance([1, 1], [5, 4]), cellDistance([1, 1], [5, 4], 'none')]).toEqual([4, 5]);
});

test('a token of an even size snaps to a corner', () => {
  expect([
    snapped('square', [2.4, 3.7]),
    snapped('square', [2.4, 3.7], 2),
    snapped('none', [2.4, 3.7]),
  ]).toEqual([
    [2, 4],
    [2.5, 3.5],
    [2.4, 3.7],
  ]);
});

test.each(['hex', 'hex-columns'] as const)(
  'on %s, each cell has six neighbours one step away, and an arrow key can be taken back',
  (grid) => {
    const at = snapped(grid, [5.2, 7.1]);
    expect(new Set(neighboursOf(grid, at).map(String)).size).toBe(6);
    for (const next of neighboursOf(grid, at))
      expect([cellDistance(at, next, grid), snapped(grid, next)]).toEqual([1, next]);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
    ])
      expect(stepped(grid, stepped(grid, at, [x, y]), [-x, -y])).toEqual(at);
  },
);
