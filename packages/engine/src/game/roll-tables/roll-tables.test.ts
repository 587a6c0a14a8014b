import { markOfTable } from '@dodeca/journal';
import { type CommandOf, LIMITS, plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { TestTable } from '../../testing/test-table.ts';

const tableOf = (...rows: string[]) =>
  [
    `| d${rows.length} | Result |`,
    '|-|-|',
    ...rows.map((row, index) => `| ${index + 1} | ${row} |`),
  ].join('\n');

/** Each page has its title for an id. */
function journal(pages: Record<string, string>, seed?: number) {
  const table = new TestTable(brawl, seed);
  const [ana, ben] = [table.seat('Ana'), table.seat('Ben')];
  const write = (title: string, text: string, seat = table.gm) =>
    table.do({ type: 'write-handout', handout: title.toLowerCase(), title, text }, seat);
  for (const [title, text] of Object.entries(pages)) write(title, text);
  const rolling = (page: string, more: Partial<CommandOf<'roll-on-table'>> = {}) =>
    ({ type: 'roll-on-table', page, table: 0, ...more }) as const;
  const rolls = (reader: string) =>
    (reader === 'gm' ? table.feed.gm : table.heardBy(reader)).filter(({ card }) => card);
  return {
    table,
    ana,
    ben,
    write,
    rolling,
    rolls,
    show: (handout: string, to: 'everyone' | string[]) =>
      table.do({ type: 'show-handout', handout, to }),
    result: (reader: string) => plainText(rolls(reader).at(-1)!.card!.outcome),
  };
}

test('a result has its dice rolled, however they are written, and each is on the card', () => {
  const { table, rolling, rolls, result } = journal({
    Road: tableOf('Quiet', '2d4 **wolves**, `dice: 1d6` days, [[1d8+1]] miles and 1d4 × 1,000gp'),
  });
  table.do(rolling('road'), table.gm, [2, 3, 4, 5, 6, 2]);
  expect(result('gm')).toBe('7 wolves, 5 days, 7 miles and 2000gp');
  expect(rolls('gm')[0]).toMatchObject({
    action: null,
    cameUp: { table: markOfTable('road', 0), total: 2 },
  });
  expect(rolls('gm')[0]!.card!.rolls.map(({ dice }) => dice.map(({ face }) => face))).toEqual([
    [2],
    [3, 4],
    [5],
    [6],
    [2],
  ]);
});

test('a link rolls on a page’s table, by heading or block, and any other is its words', () => {
  const { table, rolling, result } = journal({
    Road: tableOf(
      '[[Hoard]], [[Hoard#Gems]], [[Hoard#^art]], `dice: [[Hoard^art]]`, [[Marl\\|a man]], [[Lost]]',
      'x',
    ),
    Hoard: `${tableOf('tin', 'gold')}\n\n## Gems\n${tableOf('jet', 'opal')}\n\n${tableOf('urn', 'rug')}\n\n^art`,
    Marl: 'He keeps the shop.',
  });
  table.do(rolling('road'), table.gm, [1, 2, 2, 1, 2]);
  expect(result('gm')).toBe('gold, opal, urn, rug, a man, Lost');
});

test('a total that no row has is told as such', () => {
  const { table, rolling, result } = journal({ Road: '|d6|x|\n|-|-|\n|1|Rain|' });
  table.do(rolling('road'), table.gm, [4]);
  expect(result('gm')).toBe('(no row has 4)');
});

test.each([
  ['[[Echo]]', LIMITS.tableDepth, /at most 8 deep/],
  ['[[Echo]] [[Echo]] [[Echo]]', LIMITS.tablesInRoll, /at most 8 deep/],
  ['[[End]] '.repeat(40), LIMITS.tablesInRoll, /at most 20 tables/],
  [Array.from({ length: 30 }, (_, page) => `[[P${page}]]`).join(), 1, /at most 20 pages/],
  ['1d6, '.repeat(40), LIMITS.diceInResult + 1, /at most 30 rolls/],
])('tables that never would end do, and say so (%#)', (row, throws, ruling) => {
  const pages = {
    Loop: tableOf(row, row),
    Echo: tableOf('[[Loop]]', '[[Loop]]'),
    End: tableOf('a', 'b'),
  };
  const { table, ana, rolling, rolls } = journal(pages, 1);
  table.do(rolling('loop'));
  const [told] = rolls(ana);
  expect(told!.card!.rolls).toHaveLength(throws);
  expect(plainText(told!.line)).toMatch(ruling);
  expect(JSON.stringify(told)).not.toMatch(/Loop|Echo|End/);
});

describe('who hears what', () => {
  test('of a private page, players get the open words and no more', () => {
    const heard = (title: string, aside: string, target: string) => {
      const { table, ana, rolling, rolls, result } = journal(
        {
          [title]: `# ${title} again\n${tableOf(...Array<string>(2).fill(`[[${target}\\|A man]] ${aside} with 1d6 [dogs](monster:${target.toLowerCase()}) and [[${target}s]]. ![[${target}.png]]`))}`,
          [target]: 'No table.',
          [`${target}s`]: `## ${target}\n${tableOf('a box', 'a box')}`,
        },
        7,
      );
      table.do(rolling(title.toLowerCase()));
      return {
        sent: rolls(ana).map(({ cameUp: _, ...entry }) => entry),
        words: result(ana),
        gm: result('gm'),
      };
    };
    const secret = heard('Ambush', '%%really 3d6 wights%%', 'Vampire');
    expect(secret.sent).toEqual(heard('Picnic', '', 'Farmer').sent);
    expect(secret.words).toMatch(/^A man with \d dogs and a box\.$/);
    expect(secret.gm).toMatch(/^A man really \d+ wights with \d dogs/);
  });

  test.each([
    'a %%b | SECRET%% c',
    '`a %%SECRET%%`',
    '[a %%SECRET%%](item:x)',
    '[[Far %%SECRET%%]]',
    '[a | b](SECRET.md)',
    `[[SECRET|a]] ${'*'.repeat(601)}`,
  ])('a secret stays one, whatever markup it is in (%#)', (row) => {
    const { table, ana, rolling, rolls } = journal(
      { Road: `|d2|a|b|\n|-|-|-|\n|1-2| ${row} |` },
      1,
    );
    table.do(rolling('road'));
    expect(JSON.stringify(rolls(ana))).not.toContain('SECRET');
    expect(rolls(ana)).toHaveLength(1);
  });

  test('a table in a secret passage is rolled on in secret, even from an open one', () => {
    const { table, ana, rolling, result, show } = journal({
      Road: `${tableOf('Tracks [[#Truth]]', 'x')}\n\n%%\n# Truth\n${tableOf('of a troll', 'x')}\n%%`,
    });
    show('road', 'everyone');
    table.do(rolling('road'), table.gm, [1, 1]);
    expect([result(ana), result('gm')]).toEqual(['Tracks', 'Tracks of a troll']);
    expect(table.try(rolling('road', { table: -1 }))).toMatchObject({
      reason: expect.stringMatching(/only be rolled on in secret/),
    });
    const tries = (index: number) =>
      table.try(rolling('road', { table: index, secretly: true }), ana);
    expect(tries(-1)).toEqual(tries(-2));
    expect(tries(-1).ok).toBe(false);
  });

  test('a reader rolls on what they have, and a page is named to the party once all have it', () => {
    const { table, ana, ben, rolling, rolls, result, show } = journal({
      Road: tableOf('A chest: [[Hoard]] %%1d6%%', 'x'),
      Hoard: tableOf('tin', 'gold'),
    });
    expect(table.try(rolling('road'), ana)).toEqual(table.try(rolling('never'), ana));
    show('road', [ana]);
    table.do(rolling('road'), ana, [1]);
    expect(result(ben)).toBe('A chest: Hoard');
    show('road', 'everyone');
    table.do(rolling('road'), ana, [2]);
    const titles = ['gm', ben].map((each) => rolls(each).map(({ card }) => card!.title));
    expect(titles).toEqual([
      ['Road', 'Road'],
      ['A roll on a table', 'Road'],
    ]);
  });

  test('a secret roll is the roller’s and the GM’s, who is not told of a player’s own page', () => {
    const { table, ana, ben, write, rolling, rolls } = journal({ Road: tableOf('a', 'b') }, 1);
    write('Diary', tableOf('a', 'b'), ana);
    table.do(rolling('road', { secretly: true }));
    table.do(rolling('diary', { secretly: true }), ana);
    expect(['gm', ana, ben, 'spectators'].map((each) => rolls(each).length)).toEqual([2, 0, 0, 0]);
    expect(table.decisions.at(-1)!.asides).toMatchObject([
      { channel: `seat:${ana}`, entry: { card: { title: 'A roll on a table' } } },
    ]);
    expect(JSON.stringify(rolls('gm'))).not.toMatch(/diary/i);
  });
});

test('a table that has changed since it was seen is not rolled on', () => {
  const { table, write, rolling, result } = journal({ Road: tableOf('old', 'old') }, 1);
  table.do(rolling('road'));
  write('Road', tableOf('new', 'new'));
  expect(table.try(rolling('road', { outline: 'other' }))).toMatchObject({ code: 'stale' });
  table.do(rolling('road'));
  expect(result('gm')).toBe('new');
});

test('one roll reads only so much of the players’ pages', () => {
  const { table, ana, write, rolling, result } = journal({});
  const names = ['A', 'B', 'C', 'D', 'E'];
  for (const name of names) write(name, `${tableOf(name, name)}\n\n${'x'.repeat(45_000)}`, ana);
  write('All', tableOf(names.map((name) => `[[${name}]]`).join(' '), 'Nothing'), ana);
  table.do(rolling('all'), ana, [1, 1, 1, 1, 1]);
  expect(result('gm')).toBe('A B C D …');
});
