import { boxOf } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { STARTER_SKETCH } from '../showcase/starter-sketch.ts';
import { CELL, toScreen } from './camera.ts';
import { aroundCells, clearing, openingShot, revealing, shows } from './framing.ts';
import { piece } from './testing.ts';

const PHONE = { width: 390, height: 844 };

test('a desktop opens at full size between the two sides, centred in what the panels leave', () => {
  const size = { width: 1440, height: 900 };
  const clear = clearing(size, { top: 100, right: 400, bottom: 0, left: 0 });
  const { camera } = openingShot(STARTER_SKETCH, [], clear);
  expect(camera.cell).toBe(CELL.usual);
  expect(toScreen(camera, [12.5, 7.5]).map(Math.round)).toEqual([520, 500]);
});

test('a phone keeps tokens big, and shows its own when not all of them fit', () => {
  const pieces = [piece('Odo', [1, 7], { movable: true }), piece('Rat', [24, 7])];
  const { camera } = openingShot(STARTER_SKETCH, pieces, boxOf(PHONE));
  expect(camera.cell).toBeGreaterThanOrEqual(26);
  expect(shows(camera, aroundCells([[1, 7]]), boxOf(PHONE))).toBe(true);
});

test('panels that cover the whole view are ignored', () => {
  expect(clearing(PHONE, { top: 500, right: 0, bottom: 500, left: 0 })).toEqual(boxOf(PHONE));
});

test('revealing pans no further than it must', () => {
  const camera = { x: 0, y: 0, cell: 10 };
  const clear = boxOf({ width: 100, height: 100 });
  const subject = { left: 11, top: 2, right: 12, bottom: 3 };
  expect(revealing(camera, subject, clear)).toEqual({ x: -20, y: 0, cell: 10 });
});
