import { holds, overlap } from '@dodeca/maps';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plateSpots, type Bidder } from './plate-spots.ts';

const sizes = [24, 48, 100].map((width) => ({ width, height: 18 }));
const at = (x: number, y: number): Bidder => ({ centre: [x, y], sizes, underfoot: false });

test('a token on its own has its fullest plate, underneath', () => {
  expect(plateSpots([at(0, 0)], 28)).toMatchObject([{ choice: 2, box: { top: 26 } }]);
});

test('neighbours in a row all shorten their plates, and none loses its own', () => {
  const spots = plateSpots([at(0, 0), at(56, 0), at(112, 0)], 28);
  expect(spots.map((spot) => spot?.choice)).toEqual([1, 1, 1]);
});

test('a token with another just below has its plate above', () => {
  expect(plateSpots([at(0, 0), at(0, 56)], 28)[0]?.box.bottom).toBeLessThan(0);
});

test('however crowded or far away, no plate covers another or the middle of a token', () => {
  const cells = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(5)), { selector: String, maxLength: 25 });
  fc.assert(
    fc.property(cells, fc.integer({ min: 8, max: 120 }), (places, cell) => {
      const bidders = places.map(([x, y]) => at(x * cell, y * cell));
      const boxes = plateSpots(bidders, cell * 0.52).flatMap((spot) => spot?.box ?? []);
      for (const box of boxes) {
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
        expect(bidders.filter(({ centre }) => holds(box, centre))).toEqual([]);
      }
    }),
    { seed: 12 },
  );
});
