import { LIMITS } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { TestTable } from '../../testing/test-table.ts';
import { pageIn } from '../../kernel/volumes.ts';

test('a full journal takes no more from the bin than it needs, and says so', () => {
  const table = new TestTable(brawl);
  const ana = table.seat('Ana');
  const write = (handout: string) =>
    table.try({ type: 'write-handout', handout, title: 'Day', text: '' }, ana);
  for (let day = 0; day < LIMITS.pagesPerPlayer; day++) write(`day${day}`);
  expect(write('more').reason).toMatch(/room for 200 pages/);

  table.do({ type: 'bin-pages', pages: ['day7', 'day3'], on: true }, ana);
  expect(write('more').ok).toBe(true);
  expect(pageIn(table.state.room.pages, 'day3')).toBeUndefined();
  expect(pageIn(table.state.room.pages, 'day7').binned).toBe(true);
  expect(table.decisions.at(-1).asides).toMatchObject([
    { channel: `private:${ana}`, entry: { line: [expect.stringMatching(/dropped 1 page/)] } },
  ]);
});

test('a player cannot have a text merged with a base of the GM’s length', () => {
  const table = new TestTable(brawl);
  const [words, base] = ['New', 'x'.repeat(LIMITS.pageLength)].map((text) => ({
    title: 'Day',
    text,
  }));
  const edit = { type: 'write-handout', handout: 'day', ...words, base };
  expect(table.try(edit, table.seat('Ana')).reason).toMatch(/base is longer/);
  expect(table.try(edit).ok).toBe(true);
});
