import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startsWithinWalls } from './arrival.ts';
import { boxOf } from './geometry/boxes.ts';
import type { Point } from './geometry/points.ts';
import { edgesOf, rectangle, ringOfBox, type Shape } from './geometry/shapes.ts';
import { cellDistance } from './grid.ts';
import { layoutOf } from './ground/carve.ts';
import { clearOn, freeCellsNear } from './placing.ts';
import { byPlace } from './plan.ts';
import { STARTER_PLAN } from './starter-hall.ts';
import { drawn } from './testing.ts';

const STARTER_HALL = layoutOf(STARTER_PLAN);
const bare = (...floor: Shape[]) => drawn(floor);

const closestPair = (cells: Point[]): number =>
  Math.min(...cells.flatMap((a, index) => cells.slice(index + 1).map((b) => cellDistance(a, b))));

test('tokens keep a gap while there is room, then pack, then stack', () => {
  const corridor = bare(rectangle([0, 0], [5, 1]));
  const columns = freeCellsNear(corridor, [0, 0], [], 7).map(([x]) => x);
  expect(columns).toEqual([0, 2, 4, 1, 3, 0, 1]);
});

test('nobody is placed in a room that cannot be walked to', () => {
  const rooms = bare(rectangle([0, 0], [2, 2]), rectangle([2, 2], [9, 9]));
  for (const [x] of freeCellsNear(rooms, [1, 1], [], 6)) expect(x).toBeLessThan(2);
});

test('a place in the rock or off the map gives the nearest floor', () => {
  const room = bare(rectangle([4, 4], [8, 8]));
  expect(freeCellsNear(room, [-30, 1.5], [], 1)).toEqual([[4, 4]]);
});

test('a map with no floor still gives every token a cell', () => {
  expect(freeCellsNear(bare(), [3, 2], [], 2).map(String)).toEqual(['3,2', '3,2']);
});

test('the starter hall holds six heroes and 15 monsters apart, without its side rooms', () => {
  const { party, foes } = STARTER_HALL.starts;
  const heroes = freeCellsNear(STARTER_HALL, party, [], 6);
  const everyone = [...heroes, ...freeCellsNear(STARTER_HALL, foes, heroes, 15)];
  expect(closestPair(everyone)).toBe(2);
  expect(everyone.filter(([x, y]) => x < 6 || y < 3 || y > 11)).toEqual([]);
});

test('any request gets that many clear, untaken cells, the same together as one by one', () => {
  const cell = fc.tuple(fc.integer({ min: 8, max: 30 }), fc.integer({ min: 4, max: 10 }));
  const request = [cell, fc.array(cell, { maxLength: 20 }), fc.nat(12)] as const;
  fc.assert(
    fc.property(...request, (at, taken, count) => {
      const cells = freeCellsNear(STARTER_HALL, at, taken, count);
      expect(new Set(cells.map(String)).size).toBe(count);
      cells.forEach((placed, index) => {
        expect(clearOn(STARTER_HALL)(placed)).toBe(true);
        expect(taken).not.toContainEqual(placed);
        const earlier = [...taken, ...cells.slice(0, index)];
        expect(freeCellsNear(STARTER_HALL, at, earlier, 1)).toEqual([placed]);
      });
    }),
    { seed: 12, numRuns: 40 },
  );
});

test('places of arrival stay in a hall whose walls run along the map’s edge', () => {
  const walls = [...edgesOf(ringOfBox(boxOf({ width: 10, height: 10 }))), [0, 2, 10, 2] as const];
  const doors = [{ line: [4, 2, 5, 2], kind: 'door', open: false } as const];
  const tower = layoutOf({ width: 10, height: 10, floor: [], water: [], walls, doors });
  expect(startsWithinWalls({ ...tower, starts: { party: [3, 5], foes: [6, 5] } })).toEqual({
    party: [3, 5],
    foes: [6, 5],
  });
  const roofed = {
    ...tower,
    walls: byPlace(edgesOf(ringOfBox({ left: 3, top: 0, right: 6, bottom: 2 }))),
  };
  expect(startsWithinWalls(roofed).party[1]).toBeLessThan(2);
});
