import { expect, test } from 'vitest';
import { piece } from '../testing.ts';
import { Glides } from './glides.ts';

const moved = [piece('Rat', [4, 0])];

function afterMove(jumps: boolean) {
  const glides = new Glides();
  glides.advance([piece('Rat', [0, 0])], 0, () => jumps);
  return (now: number) => glides.advance(moved, now, () => jumps);
}

test('a moved token glides, and then rests', () => {
  const at = afterMove(false);
  expect(at(1000)[0]?.at).toEqual([0, 0]);
  expect(at(1120)[0]?.at).toEqual([3.5, 0]);
  expect(at(2000)).toBe(moved);
});

test('a token that jumps is at rest at once', () => {
  expect(afterMove(true)(1)).toBe(moved);
});
