import { expect, test } from 'vitest';
import { countedAs, fittedBy, gridInName } from './fitting.ts';

test.each([
  ['Crypt [30x20].png', [30, 20]],
  ['crypt_20 × 30_night.jpg', [30, 20]],
  ['crypt-4200x2800-30X20.webp', [30, 20]],
  ['crypt 140ppi.jpg', [30, 20]],
  ['crypt 4200x2800.png', null],
  ['crypt 10x10.png', null],
])('the grid in the name %s is %j', (name, grid) => {
  expect(gridInName(name, { width: 4200, height: 2800 })).toEqual(grid);
});

test('dragging over three printed cells puts the grid’s lines on the picture’s', () => {
  const picture = {
    id: '',
    width: 1000,
    height: 500,
    box: { left: 0, top: 0, right: 10, bottom: 5 },
  };
  // Its cells are 69.4 pixels, with a line at 120, 30.
  const box = fittedBy(picture, { left: 1.2, top: 0.3, right: 3.282, bottom: 2.3 }, 3);
  expect(1000 / (box.right - box.left)).toBeCloseTo(69.4);
  expect([box.left + 120 / 69.4, box.top + 30 / 69.4]).toEqual([
    expect.closeTo(2),
    expect.closeTo(1),
  ]);
});

test('typing the columns or the rows keeps the grid’s offset', () => {
  const box = { left: 0.25, top: 0.5, right: 10.25, bottom: 5.5 };
  const picture = { id: 'art', width: 1000, height: 500, box };
  expect(countedAs(picture, 'columns', 20)).toEqual({ ...box, right: 20.25, bottom: 10.5 });
  expect(countedAs(picture, 'rows', 6)).toEqual({ ...box, bottom: 6.5 });
});
