import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatches, diff } from './patches.ts';

const { view } = fc.letrec((tie) => ({
  view: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', false),
    fc.array(fc.nat(1), { maxLength: 2 }),
    tie('view'),
  ),
}));

test('patches turn any view into any other, after a trip through JSON', () => {
  fc.assert(
    fc.property(view, view, (before, after) => {
      const untouched = JSON.stringify(before);
      expect(applyPatches(before, JSON.parse(JSON.stringify(diff(before, after))))).toEqual(after);
      expect(JSON.stringify(before)).toBe(untouched);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('equal views need no patch', () => {
  expect(diff({ a: { b: [1, { c: 2 }] } }, { a: { b: [1, { c: 2 }] } })).toEqual([]);
});
