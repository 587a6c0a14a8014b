import { expect, test } from 'vitest';
import { entriesOf, pageIn, rebound } from './volumes.ts';

test('every page is found, however often the journal is asked, and a write leaves other volumes alone', () => {
  const pages = Array.from({ length: 1200 }, (_, index) => [`p${index}`, { title: `${index}` }]);
  const before = rebound([], pages);
  expect(pages.map(([id]) => [id, pageIn(before, id)])).toEqual(pages);
  const after = rebound(before, [
    ['p3', null],
    ['new', { title: 'New' }],
  ]);
  expect([pageIn(before, 'new'), pageIn(after, 'p3')]).toEqual([undefined, undefined]);
  expect(entriesOf(after).at(-1)).toEqual(['new', { title: 'New' }]);
  expect(after.map((volume, index) => volume === before[index])).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});
