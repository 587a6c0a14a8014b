import { describe, expect, test } from 'vitest';
import { rollTablesIn, tableAt } from './page-tables.ts';
import { entryFor, faultsOf } from './roll-table.ts';

function tablesOf(text: string) {
  const work = rollTablesIn(text);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const written = (die: string, labels: (string | number)[]) =>
  [`| ${die} | Result |`, '|---|---|', ...labels.map((label) => `| ${label} | x |`), ''].join('\n');
const tableOf = (die: string, ...labels: (string | number)[]) => tablesOf(written(die, labels))[0]!;
const SOUND = { gaps: [], overlaps: [], unreached: [], unread: [] };

describe('a table that covers its die has no fault', () => {
  test.each([
    ['d4', [1, 2, 3, 4]],
    ['**D6**', ['1-3', '4 to 5', 6]],
    ['Roll (2d6)', ['2–6', 7, '8+']],
    ['dice: 1d100', ['01–15', '16—95', '96-00']],
    ['`dice: 1d20\\|nodice`', ['≤ 10', '11 or more']],
    ['d%', ['00-49', '50-99']],
    ['d10', ['1, 3, 5, 7, 9', '2, 4, 6, 8, 0']],
    ['d66', ['11-36', '41-66']],
    ['d66', ['1-7', '8-66']],
    ['1d4 - 2', ['−1', '0-2']],
    ['d4 * 10', [10, 20, 30, 40]],
    ['2d20kh1', ['1-20']],
  ])('%s with %j', (die, labels) => expect(faultsOf(tableOf(die, ...labels))).toEqual(SOUND));
});

test.each([
  ['Name', [1, 2]],
  ['d6 damage', [1, 2]],
  ['d6', ['Axe', 'Bow']],
  ['12', [1, 2]],
])('%s with %j is no table to roll on', (die, labels) => {
  expect(tablesOf(written(die, labels))).toEqual([]);
});

test('faults are named against what the die can show', () => {
  expect(faultsOf(tableOf('2d6', 1, '2-5', '4-6', '9-12', 'often', '12-9'))).toEqual({
    gaps: [{ low: 7, high: 8 }],
    overlaps: [{ low: 4, high: 5 }],
    unreached: ['1'],
    unread: ['often', '12-9'],
  });
  expect(faultsOf(tableOf('d66', '11-15', '22-66')).gaps).toEqual([{ low: 16, high: 21 }]);
});

test('where dice explode, only overlaps can be told', () => {
  const overlaps = [{ low: 3, high: 4 }];
  expect(faultsOf(tableOf('d6!', '1-4', '3-5', '9+'))).toEqual({ ...SOUND, overlaps });
});

test('00 is a hundred, and the first of two rows counts', () => {
  const table = tableOf('d100', '01-60', '50-99', '00');
  expect([55, 61, 100].map((total) => entryFor(table, total)?.row)).toEqual([0, 1, 2]);
});

test('a table may be set as two side by side', () => {
  const [table] = tablesOf('|d4|A|d4|B|\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|');
  expect(faultsOf(table!)).toEqual(SOUND);
  expect(entryFor(table!, 4)).toMatchObject({ row: 1, column: 2, cells: ['d'] });
});

test('tables are counted past plain ones, and found by heading or block', () => {
  const quoted = (text: string) => text.trim().replace(/^/gm, '> ');
  const tables = tablesOf(
    [
      '| Name | Age |\n|-|-|\n| Marl | 50 |\n',
      '```\n' + written('d2', [1]) + '```\n',
      `> [!gm]\n> # Ambush\n${quoted(written('d4', [1]))}\n`,
      `# Road\n## By day\n${written('d6', [1])}`,
      `## By *night*\n${written('d8', [1])}\n^dark\n`,
      `# Town\n${written('d10', [1])}^busy`,
    ].join('\n'),
  );
  expect(tables.map(({ die, index, heading }) => [die, index, heading])).toEqual([
    ['d4', -1, 'Ambush'],
    ['d6', 1, 'By day'],
    ['d8', 2, 'By night'],
    ['d10', 3, 'Town'],
  ]);
  const anchors = ['road', 'Road#By night', '^dark', '^busy', 'Sea'];
  expect(anchors.map((each) => tableAt(tables, each)?.die)).toEqual([
    'd6',
    'd8',
    'd8',
    'd10',
    undefined,
  ]);
});
