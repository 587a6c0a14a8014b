import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { TestTable } from '../../testing/test-table.ts';

function cave() {
  const table = new TestTable(brawl, 1);
  const { id: monster, name: kind } = brawl.bestiary(brawl.newWorld)[0]!;
  const plain = (text: string) => text.replaceAll(kind, 'Imp');
  const id = (name: string) => table.id(name.replace('Imp', kind));
  return {
    table,
    place: (count: number, hidden: boolean) => table.do({ type: 'place', monster, count, hidden }),
    reveal: (name: string) => table.do({ type: 'hide', creatures: [id(name)], on: false }),
    remove: (name: string) => table.do({ type: 'remove', creatures: [id(name)] }),
    rename: (from: string, name: string) =>
      table.do({ type: 'rename', creature: id(from), name: name.replace('Imp', kind) }),
    disguise: (name: string, alias: string | null) =>
      table.do({ type: 'disguise', creature: id(name), alias }),
    names: (audience: 'gm' | 'party' = 'gm') =>
      Object.values(table.view(audience).creatures)
        .map(({ name }) => plain(name))
        .sort(),
    heard: (audience: 'gm' | 'party' = 'party') =>
      table.feed[audience].map(({ line }) => plain(plainText(line))),
  };
}

test('a hidden creature has a letter only while there is another of its kind', () => {
  const { table, place, remove, names, heard } = cave();
  place(1, true);
  expect(names()).toEqual(['Imp']);
  place(1, true);
  expect(names()).toEqual(['Imp A', 'Imp B']);
  table.do({ type: 'undo', action: table.lastAction });
  expect(names()).toEqual(['Imp']);
  table.do({ type: 'redo', action: table.seatView().gm!.redo!.action });
  remove('Imp A');
  expect(names()).toEqual(['Imp']);
  expect([...heard('gm').slice(0, 2), heard('gm').at(-1)]).toEqual([
    'Imp waits out of sight',
    'Imp B waits out of sight. Imp has company, and becomes Imp A',
    'Imp A is removed. Imp B is the only one, and becomes Imp',
  ]);
  expect(table.feed.gm.at(-1)!.renames).toHaveLength(1);
  expect([heard(), table.feed.gm.filter(({ housekeeping }) => !housekeeping)]).toEqual([[], []]);
});

test('the one that the party sees is named as if the hidden ones were not there', () => {
  const { place, reveal, names, heard } = cave();
  place(1, true);
  place(1, false);
  place(1, true);
  expect([names('party'), names()]).toEqual([['Imp'], ['Imp', 'Imp A', 'Imp B']]);
  reveal('Imp B');
  expect(heard()).toEqual(['Imp arrives', 'Imp 2 appears']);
});

test('a hidden creature that is renamed takes up no number', () => {
  const { place, rename, names } = cave();
  place(2, true);
  rename('Imp A', 'Imp 7');
  place(1, false);
  expect(names('party')).toEqual(['Imp']);
});

test('unmasking shows no letter, and gives no two creatures one name', () => {
  const { place, reveal, disguise, heard } = cave();
  place(3, true);
  disguise('Imp B', 'Old man');
  disguise('Imp C', 'Child');
  disguise('Imp', null);
  for (const alias of ['Old man', 'Child']) {
    reveal(alias);
    disguise(alias, null);
  }
  disguise('Imp', null);
  expect(heard()).toEqual([
    'Old man appears',
    'Old man turns out to be Imp',
    'Child appears',
    'Child turns out to be Imp 2',
  ]);
});
