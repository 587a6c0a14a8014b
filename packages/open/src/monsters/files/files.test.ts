import { describe, expect, test } from 'vitest';
import { layoutFrom, STARTERS } from '../../layouts/starters.ts';
import { openTable } from '../../testing.ts';
import { exportOf } from './exporting.ts';
import { gridOf } from './grid.ts';
import { importOf } from './importing.ts';
import { headingTest, kindFor, matchColumns, type Target } from './matching.ts';

const D20 = layoutFrom(STARTERS.d20, 'monsters');

/** `choices` are the GM's, by heading. With `new`, the kind is the one that is offered. */
function read(file: string | object, choices: Record<string, Target | 'new'> = {}, layout = D20) {
  const bytes =
    Array.isArray(file) && file[0]?.rows
      ? file
      : new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
  const grid = gridOf(bytes, headingTest(layout));
  if (!grid.ok) return { problems: grid.problems };
  const targets = matchColumns(grid, layout).map((target, column) => {
    const choice = choices[grid.columns[column]!.join('.')] ?? target;
    return choice === 'new' ? (`new:${kindFor(grid, column)}` as const) : choice;
  });
  return { targets, ...importOf(grid, targets, layout) };
}

const full = (most: number) => ({ now: most, most });
const cell = (heading: string, text: string) =>
  read(`Name,${heading}\nRat,"${text.replaceAll('"', '""')}"`);
const rows = (text: string) =>
  cell('Actions', text).monsters[0].values.actions.map(({ text, roll }) => [text, roll]);

describe('columns', () => {
  test('go to fields by name, key or synonym, and the rest are left out', () => {
    expect(
      read('Creature; hit POINTS ;Armor Class;dex;To hit;Attack;Colour\nRat;2;10;+1;+3;Bite;grey')
        .targets,
    ).toEqual([
      'name',
      'field:hp',
      'field:ac',
      'field:dex',
      'field:bonus',
      'field:actions',
      'none',
    ]);
  });

  test('an Attack of numbers is the bonus, and scores are not taken for modifiers', () => {
    expect(read('Name,Attack,DEX\nRat,+3,14').targets).toEqual(['name', 'field:bonus', 'none']);
    expect(cell('DEX', '14 (+2)').monsters[0].values).toEqual({ dex: 2 });
  });

  test.each([
    ['two columns', 'Name,HP\nRat,2'],
    ['a title, an empty row and sums', 'Monsters\n\nName\tHP\nRat\t2\nTotal\t2'],
    ['what is left and the most', 'Name,HP,Max HP\nRat,2,2'],
    ['an object of monsters', { Rat: { hp: 2 } }],
    [
      'nested objects',
      { count: 1, results: [{ name: 'Rat', stats: { hp: { average: 2, formula: '1d4' } } }] },
    ],
    [
      'a workbook with another sheet',
      [
        { name: 'Loot', rows: [['Gem', '5']] },
        {
          name: 'Foes',
          rows: [
            ['Name', 'HP'],
            ['Rat', '2'],
          ],
        },
      ],
    ],
  ])('%s', (_, file) => {
    expect(read(file).monsters).toEqual([{ name: 'Rat', values: { hp: full(2) } }]);
  });

  test('with unknown headings or none, the GM matches them and no row is lost', () => {
    expect(read('PV;Nom\n2;Rat', { PV: 'field:hp' }).monsters).toEqual([
      { name: 'Rat', values: { hp: full(2) } },
    ]);
    expect(read('Rat,2\nBat,1').monsters.map(({ name }) => name)).toEqual(['Rat', 'Bat']);
  });

  test('a new field is of the kind that loses the least', () => {
    const { fields, monsters } = read(
      'Name,CR,xp_value,Flies,Mana,Senses\nRat,1/8,"1,100",,3/4,smell; sight\nBat,2,5,x,2/2,',
      {
        CR: 'new',
        xp_value: 'new',
        Flies: 'new',
        Mana: 'new',
        Senses: 'new',
      },
    );
    expect(fields.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
      'CR text',
      'Xp value number',
      'Flies tick',
      'Mana pool',
      'Senses list',
    ]);
    expect(Object.values(monsters[1].values)).toEqual(['2', 5, true, full(2)]);
  });

  test('a number takes one column, and names need one', () => {
    expect(read('Name,AC,Ward\nRat,1,2', { Name: 'none', Ward: 'field:ac' }).problems).toEqual([
      'Choose the column that has the monsters’ names.',
      '“AC” and “Ward” cannot both go to Armour class. Leave one out.',
    ]);
  });
});

describe('cells', () => {
  test.each([
    ['HP', '22 (4d8+4)', full(22)],
    ['HP', '4d8 + 4', full(22)],
    ['HP', '7/12', { now: 7, most: 12 }],
    ['AC', '15 (natural armor)', 15],
    ['Bonus', '+3', 3],
    ['Bonus', '−1', -1],
    ['Bonus', '1/2', 0.5],
    ['Bonus', '1½', 1.5],
    ['Bonus', '2,5', 2.5],
    ['Bonus', '—', undefined],
  ])('%s of %s', (heading, text, value) => {
    expect(Object.values(cell(heading, text).monsters[0].values)[0]).toEqual(value);
  });

  test('what is not kept is said once for a column', () => {
    expect(read('Name,HP\nRat,2 (1d4)\nBat,1 (1d2)').warnings).toEqual([
      'Row 2, column B (HP): of “2 (1d4)” and 1 more, only the number is kept.',
    ]);
  });

  test('a list is parted at its strongest mark, and keeps its rolls', () => {
    const both = [
      ['Bite', '1d6+2'],
      ['Howl (loud, long)', ''],
    ];
    for (const text of [
      'Bite 1d6+2, Howl (loud, long)',
      'Bite: 1d6+2; Howl (loud, long)',
      '- Bite (1d6+2)\n- Howl (loud, long)',
      '[{"name":"Bite","damage":"1d6+2"},"Howl (loud, long)"]',
    ])
      expect(rows(text)).toEqual(both);
    expect(rows('Claw: 1d20 + @bonus')).toEqual([['Claw', '1d20 + @bonus']]);
    const prose = `Breath. ${'It burns, '.repeat(30)}for 4d6 fire.`;
    expect(
      rows(prose)
        .map(([text]) => text)
        .join(' '),
    ).toBe(prose);
  });

  test('a monster may take a row for each attack', () => {
    const { monsters } = read('Name,HP,Attack\nRat,2,Bite\nrat,2,Claw\n,,Tail');
    expect(monsters.map(({ values }) => values.actions.length)).toEqual([3]);
  });

  test('each bad one is named, and no monster comes', () => {
    const reading = read(
      'Name,HP,AC\nRat,2,1\nBat,lots,2d6\nOwl,-1,1.200\n,3,1\nRat,3,#REF!\nEel,12-Jul,1',
    );
    expect(reading.monsters).toBeUndefined();
    expect(reading.problems.map((each) => each.split('. ')[0])).toEqual([
      'Row 5: has no name',
      'Row 6, column C (AC): its formula gave no value (#REF!)',
      'Row 6, column B (HP): “3” differs from Row 2, column B (HP), whose monster has the same name',
      'Row 3, column B (HP): “lots” must be a number.',
      'Row 3, column C (AC): “2d6” must be a number.',
      'Row 4, column C (AC): “1.200” could be thousands or decimals',
      'Row 4, column B (HP): “-1” cannot be below 0.',
      'Row 7, column B (HP): “12-Jul” is a date, which a spreadsheet makes of 1/2 or 7/12',
    ]);
  });
});

test.each(['csv', 'json'] as const)('an export as %s imports back', (format) => {
  const list = (...texts: string[]) =>
    texts.map((text, index) => ({
      id: `row-${index + 1}`,
      text,
      roll: index ? '1d20 + @bonus' : '',
    }));
  const monsters = [
    {
      name: '=Rat',
      alias: 'Shape',
      picture: 'bat',
      values: {
        hp: { now: 1, most: 2 },
        dex: -1,
        notes: 'Two\n\nlines, "quoted"',
        actions: list('Hide', 'Bite'),
      },
    },
    {
      name: 'Bat',
      flavour: 'Small',
      values: { damage: '+1d4', actions: list('Flies, heals 1d4') },
    },
    { name: 'Owl', values: {} },
  ];
  const text = exportOf(monsters, D20, format);
  const starts = { hp: full(10), ac: 10, dex: 0, bonus: 2 };
  expect(read(text).monsters).toEqual(
    monsters.map((each) => ({ ...each, values: { ...starts, ...each.values } })),
  );
  if (format === 'csv') expect(text).toContain("\r\n'=Rat,");
});

test('one undo takes back an import with its new fields, and a refused one leaves nothing', () => {
  const { table, layout, refusal } = openTable('d20');
  table.rule({ type: 'save-monster', monster: { name: 'Rat', values: {} } });
  const before = table.state.game.world;
  const { monsters, fields } = read('Name,Speed\nRat,30\nBat,60', { Speed: 'new' });
  const command = { type: 'import-onto-sheet', layout: layout('monsters'), fields, monsters };
  expect(refusal({ ...command, fields: [...fields, ...fields] })).toBe(
    'This sheet has Speed already.',
  );
  expect(table.state.game.world).toEqual(before);
  table.rule(command);
  const imported = table.lastAction;
  expect(Object.values(table.state.game.world.monsters)).toEqual(monsters);
  table.do({ type: 'place', monster: Object.keys(before.monsters)[0], count: 1, hidden: false });
  expect(table.view('gm').creatures[table.id('Rat')].sheet.values.speed).toBe(30);
  table.do({ type: 'undo', action: table.lastAction });
  table.do({ type: 'undo', action: imported });
  expect(table.state.game.world).toEqual(before);
});

test('a generated dungeon is stocked with the GM’s own monsters', () => {
  const { table } = openTable();
  table.rule({ type: 'import-monsters', monsters: read('Name,HP\nOgre,50\nRat,2').monsters });
  table.do({ type: 'generate-scene', name: 'Deep', seed: 'a', size: 'large', stocked: true });
  const kinds = Object.values(table.state.game.creatures).flatMap(({ side, kind }) =>
    side === 'foes' ? table.state.game.world.monsters[kind].name : [],
  );
  expect(new Set(kinds)).toEqual(new Set(['Ogre', 'Rat']));
});
