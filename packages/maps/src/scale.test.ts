import { expect, test } from 'vitest';
import { catches, type LaidArea, outlineOf } from './areas.ts';
import { squaresIn } from './geometry/boxes.ts';
import { encloses } from './geometry/shapes.ts';
import { cellCentre } from './grid.ts';
import { openCountry } from './ground/landscape.ts';
import { cellsBetween, DIAGONALS, lengthInWords, withAreasToScale } from './scale.ts';

const field = openCountry({ width: 21, height: 21 }, false);
const cells = [...squaresIn({ left: 0, top: 0, right: 21, bottom: 21 }, 1)];
const from = cellCentre([10, 10]);

test.each([
  [undefined, '20 ft'],
  ['one', '20 ft'],
  ['alternate', '25 ft'],
  ['two', '35 ft'],
  ['straight', '25 ft'],
] as const)('four across and three down, with diagonals as %s, is %s', (diagonals, words) => {
  const measures = { grid: 'square', scale: { size: 5, unit: 'ft' }, diagonals } as const;
  expect(lengthInWords(measures, cellsBetween(measures, [1, 1], [5, 4]))).toBe(words);
});

test('a length is worded in the scene’s unit, or in cells', () => {
  const inUnits = (size: number, unit: string, count: number) =>
    lengthInWords({ scale: { size, unit } }, count);
  expect([
    lengthInWords({}, 1),
    lengthInWords({}, 2.236),
    inUnits(1.5, 'm', 3),
    inUnits(1, 'miles', 1),
    inUnits(0.1, 'km', 3),
  ]).toEqual(['1 cell', '2.2 cells', '4.5 m', '1 mile', '0.3 km']);
});

test('hexes have no diagonals', () => {
  expect(cellsBetween({ grid: 'hex', diagonals: 'two' }, [0, 0], [1, 1.732])).toBe(2);
});

test.each(DIAGONALS)(
  'a circle takes in just the cells that the ruler reaches, by the rule %s',
  (diagonals) => {
    const layout = { ...field, diagonals };
    const area: LaidArea = { shape: 'circle', size: 4, from, towards: from };
    expect(cells.filter((cell) => catches(layout, area, cell, 1))).toEqual(
      cells.filter((cell) => cellsBetween(layout, [10, 10], cell) <= 4),
    );
  },
);

test.each([
  ['one', 4],
  ['alternate', 3],
  ['two', 2],
  ['straight', 2],
] as const)(
  'by the rule %s, a slanting line or cone of 4 reaches %i cells, and is drawn so',
  (diagonals, reach) => {
    const layout = { ...field, diagonals };
    for (const shape of ['line', 'cone'] as const) {
      const area: LaidArea = { shape, size: 4, from, towards: [20.5, 20.5] };
      const diagonal = cells.filter(([x, y]) => x === y && x > 10);
      const caught = diagonal.filter((cell) => catches(layout, area, cell, 1));
      expect(caught).toHaveLength(reach);
      expect(
        diagonal.filter((cell) => encloses([outlineOf(area, layout)], cellCentre(cell))),
      ).toEqual(caught);
    }
  },
);

test('an ability’s area is worded in the map’s units, and nothing else is', () => {
  const text = 'Each creature in a cone of 6 cells or a circle of 1 cell is put in 2 cells.';
  expect(withAreasToScale({ scale: { size: 5, unit: 'ft' } }, text)).toBe(
    'Each creature in a cone of 30 ft or a circle of 5 ft is put in 2 cells.',
  );
  expect(withAreasToScale({}, text)).toBe(text);
});
