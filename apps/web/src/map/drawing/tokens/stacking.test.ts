import { expect, test } from 'vitest';
import { piece } from '../testing.ts';
import { pieceAt } from './stacking.ts';

test('a press finds the living before the fallen on their cell', () => {
  const rat = piece('Rat', [2, 2]);
  const bones = piece('Bones', [2, 2], {}, { footing: 'dead' });
  expect(pieceAt([rat, bones], [2.5, 2.5], 0)).toBe(rat);
});

test('a near miss finds the nearest token within reach', () => {
  const pieces = [piece('Near', [2, 2]), piece('Far', [4, 2])];
  expect(pieceAt(pieces, [3.3, 2.5], 1.5)).toBe(pieces[0]);
  expect(pieceAt(pieces, [3.3, 2.5], 0.6)).toBeUndefined();
});
