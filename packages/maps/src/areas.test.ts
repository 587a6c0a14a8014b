import { describe, expect, test } from 'vitest';
import { AREA_SHAPES, catches, type LaidArea, outlineOf } from './areas.ts';
import { distanceToLine, endsOf, type Segment, sideOf } from './geometry/lines.ts';
import type { Point } from './geometry/points.ts';
import { edgesOf, encloses } from './geometry/shapes.ts';
import { cellCentre, GRIDS, neighboursOf, snapped } from './grid.ts';
import { bareLayout, type Layout } from './layout.ts';

const open = (more: Partial<Layout> = {}): Layout => ({
  ...bareLayout({ width: 30, height: 30 }),
  ...more,
});
const east = (shape: LaidArea['shape'], size: number): LaidArea => ({
  shape,
  size,
  from: [3.5, 3.5],
  towards: [9.5, 3.5],
});
const CELLS = [0, 1, 2, 3, 4, 5, 6];
const drawn = (layout: Layout, area: LaidArea) =>
  CELLS.map((y) => CELLS.map((x) => (catches(layout, area, [x, y], 1) ? '#' : '.')).join(''));

describe('on squares', () => {
  test.each([
    ['circle', 2, '....... ..###.. .#####. .#####. .#####. ..###.. .......'],
    ['cone', 3, '....... .....#. ....### ...#### ....### .....#. .......'],
    ['line', 2, '....... ....... ....... ...###. ....... ....... .......'],
  ] as const)('a %s of %i', (shape, size, rows) => {
    expect(drawn(open(), east(shape, size))).toEqual(rows.split(' '));
  });

  test('a large creature is caught by any of its cells, and reaches from its own edge', () => {
    const line = east('line', 2);
    expect([1, 3].map((size) => catches(open(), line, [6, 4], size))).toEqual([false, true]);
    expect(catches(open(), { ...line, girth: 3 }, [6, 3], 1)).toBe(true);
  });

  const line: Segment = [5, 3, 5, 4];
  test.each<[string, Partial<Layout>, boolean]>([
    ['a wall', { walls: { a: line } }, false],
    ['a shut door', { doors: { a: { line, kind: 'door', open: false } } }, false],
    ['an open door', { doors: { a: { line, kind: 'door', open: true } } }, true],
    ['a portcullis', { doors: { a: { line, kind: 'portcullis', open: false } } }, true],
    [
      'a wall as a player has it',
      { ground: { 0: { floor: [], walls: [], water: [], partitions: [line] } } },
      false,
    ],
  ])('behind %s', (_, more, caught) => {
    expect(catches(open(more), east('line', 4), [6, 3], 1)).toBe(caught);
  });
});

test.each(['hex', 'hex-columns'] as const)('a circle of 1 on %s has seven hexes', (grid) => {
  const middle = snapped(grid, [9, 9]);
  const from = cellCentre(middle);
  const near = neighboursOf(grid, middle).flatMap((each) => neighboursOf(grid, each));
  const area: LaidArea = { shape: 'circle', size: 1, from, towards: from };
  expect(new Set(near.filter((at) => catches(open({ grid }), area, at, 1)).map(String)).size).toBe(
    7,
  );
});

test.each(GRIDS)('on the grid "%s", it catches what is drawn, less what any wall hides', (grid) => {
  let seed = 18;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const place = (): Point => [2 + random() * 20, 2 + random() * 20];
  const crosses = (one: Segment, other: Segment) =>
    [
      [one, other],
      [other, one],
    ].every(([line, across]) => {
      const [a, b] = endsOf(across!);
      return sideOf(line!, a) * sideOf(line!, b) < 0;
    });
  const tally = { caught: 0, sheltered: 0, outside: 0 };

  for (let round = 0; round < 120; round++) {
    const walls = Array.from({ length: 3 }, (): Segment => [...place(), ...place()]);
    const layout = open({ grid, walls: Object.fromEntries(walls.entries()) });
    const size = 1 + Math.floor(random() * 14);
    const area = { shape: AREA_SHAPES[round % 3]!, size, from: place(), towards: place() };
    const outline = outlineOf(area, { grid: 'square' });
    for (let token = 0; token < 40; token++) {
      const at = snapped(grid, place());
      const way: Segment = [...area.from, ...cellCentre(at)];
      // The outline has corners where the shape is round, and walls overlap by a hair.
      const isInDoubt =
        edgesOf(outline).some((edge) => distanceToLine(cellCentre(at), edge) < 0.05) ||
        walls.flatMap(endsOf).some((end) => distanceToLine(end, way) < 0.05);
      if (isInDoubt) continue;
      const isSheltered = walls.some((wall) => crosses(wall, way));
      const fate = !encloses([outline], cellCentre(at))
        ? 'outside'
        : isSheltered
          ? 'sheltered'
          : 'caught';
      tally[fate]++;
      expect(catches(layout, area, at, 1), JSON.stringify({ area, at, walls })).toBe(
        fate === 'caught',
      );
    }
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(100);
});
