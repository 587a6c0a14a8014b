import { expect, test } from 'vitest';
import { matching } from './ranking.ts';

const ITEMS = [
  { label: 'Hobgoblin' },
  { label: 'The goblins’ den', detail: 'Scene' },
  { label: 'Goblin 2' },
  { label: 'Goblin' },
  { label: 'Éowyn', detail: 'Goblin slayer' },
];
const found = (query) => matching(ITEMS, query).map(({ label }) => label);

test('a whole name comes first, then its start, a word’s start, its middle and its detail', () => {
  expect(found('goblin')).toEqual(['Goblin', 'Goblin 2', 'The goblins’ den', 'Hobgoblin', 'Éowyn']);
});

test('case, accents, apostrophes and the order of words do not matter', () => {
  expect(found(' EOW')).toEqual(['Éowyn']);
  expect(found("den goblins'")).toEqual(['The goblins’ den']);
  expect(found('scene den')).toEqual(['The goblins’ den']);
});

test('no query finds all, and one word that is nowhere finds nothing', () => {
  expect(found('')).toEqual(ITEMS.map(({ label }) => label));
  expect(found('goblin (.*')).toEqual([]);
});
