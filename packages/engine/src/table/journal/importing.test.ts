import { pageAt } from '@dodeca/journal';
import { expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { TestTable } from '../../testing/test-table.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { importPages, type ImportPlan, planImport, type Taken } from './importing.ts';
import { wordingOf } from './pages.ts';

function journal() {
  const table = new TestTable(brawl);
  let made = 0;
  const all = () => entriesOf(table.state.room.pages);
  const id = (title: string) => all().findLast(([, page]) => page.title === title)![0];
  return {
    table,
    id,
    /** Gives what became of each file, with a mark on one that players see change. */
    bring(files: Record<string, string>) {
      const arrivals = Object.entries(files).map(([path, text]) => {
        const wording = wordingOf(text);
        table.texts.set(wording.revision, text);
        return { id: `page${made++}`, path, filed: pageAt(path), wording };
      });
      const taken: Taken[] = [];
      let plan: ImportPlan;
      // One at a time, as a long import's are taken a few at a time.
      for (const file of arrivals)
        table.perform((tx) => {
          taken.push(...importPages(tx, (plan ??= planImport(tx, arrivals)), [file], {}));
        });
      return taken.map(({ fate, seen }) => fate + (seen ? '!' : ''));
    },
    edit: (title: string, text: string) =>
      table.do({ type: 'write-handout', handout: id(title), title, text }),
    texts: () =>
      all().map(
        ([, { folder, title, revision }]) => `${folder}/${title}: ${table.texts.get(revision)}`,
      ),
  };
}

test('importing again updates, and keeps what was edited, renamed or deleted here', () => {
  const { table, id, bring, edit, texts } = journal();
  bring({
    'Same.md': 'a',
    'Inn.md': 'Red\r\n\r\nBeer',
    'Mill.md': 'Idle',
    'Well.md': 'Dry',
    'Pit.md': 'Deep',
  });
  edit('Inn', 'Red\n\nAle');
  edit('Well', 'Foul');
  table.do({ type: 'file-page', page: id('Mill'), title: 'Old Mill', folder: 'Ruins' });
  table.do({ type: 'remove-handout', handout: id('Pit') });
  const again = {
    'Same.md': 'a',
    'Inn.md': 'Blue\r\n\r\nBeer',
    'Mill.md': 'Burnt',
    'Well.md': 'Full',
    'Pit.md': 'Deeper',
  };
  expect(bring(again)).toEqual(['unchanged', 'updated', 'updated', 'clashed', 'deleted']);
  const after = [
    '/Same: a',
    '/Inn: Blue\n\nAle',
    'Ruins/Old Mill: Burnt',
    '/Well: Foul\nFull',
    '/Pit: Deep',
  ];
  expect(texts()).toEqual(after);
  expect(bring(again)).toEqual(['unchanged', 'unchanged', 'unchanged', 'unchanged', 'deleted']);
  expect(texts()).toEqual(after);
});

test('a file that was moved, or is spelt as a Mac does, keeps its page', () => {
  const { bring, texts } = journal();
  bring({ 'Café.md': 'Tea', 'Inn.md': 'Beer' });
  expect(bring({ 'Cafe\u0301.md': 'Mocha', 'Town/Inn.md': 'Beer' })).toEqual([
    'updated',
    'unchanged',
  ]);
  expect(bring({ 'Another vault’s.md': 'Beer' })).toEqual(['added']);
  expect(texts()).toEqual(['/Café: Mocha', 'Town/Inn: Beer', '/Another vault’s: Beer']);
});

test('a shown page stays shown and is reported, and one that the party writes in is left alone', () => {
  const { table, id, bring, texts } = journal();
  bring({ 'Sign.md': 'Stop', 'Map.md': 'North', 'Log.md': 'Day 1' });
  for (const title of ['Sign', 'Map', 'Log'])
    table.do({ type: 'show-handout', handout: id(title), to: 'everyone' });
  table.do({ type: 'share-page', page: id('Log'), on: true });
  expect(bring({ 'Sign.md': 'Go', 'Map.md': 'North %%a lie%%', 'Log.md': 'Day 2' })).toEqual([
    'updated!',
    'updated',
    'shared',
  ]);
  expect(texts()).toEqual(['/Sign: Go', '/Map: North %%a lie%%', '/Log: Day 1']);
  expect(pageIn(table.state.room.pages, id('Sign'))!.shownTo).toBe('everyone');
});

test('a namesake that was written here loses no line, and gains none if players read it', () => {
  const { table, id, bring, texts } = journal();
  const ana = table.seat('Ana');
  for (const [title, by] of [
    ['inn', table.gm],
    ['sign', table.gm],
    ['diary', ana],
  ])
    table.do({ type: 'write-handout', handout: title, title, text: 'Top\nHere' }, by);
  table.do({ type: 'show-handout', handout: 'sign', to: [ana] });
  expect(bring({ 'inn.md': 'Top\nThere', 'sign.md': 'Secret', 'diary.md': 'Other' })).toEqual([
    'clashed',
    'added',
    'added',
  ]);
  expect(texts().slice(0, 3)).toEqual([
    '/inn: Top\nHere\nThere',
    '/sign: Top\nHere',
    '/diary: Top\nHere',
  ]);
  expect(pageIn(table.state.room.pages, id('sign'))!.shownTo).toEqual([]);
});
