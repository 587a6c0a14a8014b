import { expect, test } from 'vitest';
import { openTable } from '../testing.ts';

function withFields() {
  const all = openTable();
  for (const [name, value] of [
    ['Dex', 3],
    ['Str', -1],
    ['Dice', 2],
  ] as const) {
    all.field({ kind: 'number', name });
    all.set('Arden', name.toLowerCase(), value);
  }
  all.field({ kind: 'text', name: 'Sword' });
  all.set('Arden', 'sword', '1d8 + @str');
  return all;
}

const [DEX, STR] = [
  { name: 'Dex', amount: 3 },
  { name: 'Str', amount: -1 },
];

test.each([
  ['1d20 + @dex', [10], 13, '1d20', [DEX]],
  ['@dex+1d20+@str to hit', [10], 12, '1d20', [DEX, STR]],
  ['1d20 - @str', [10], 11, '1d20', [{ name: 'Str', amount: 1 }]],
  ['1d20 + @dex adv', [4, 9], 12, '1d20 adv', [DEX]],
  ['1d20 + @dex * 2', [10], 16, '1d20 + (Dex 3) * 2', []],
  ['@dice d6>=5', [5, 2], 1, '(Dice 2)d6>=5', []],
  ['1d100<=@dex', [3], 1, '1d100<=(Dex 3)', []],
  [
    '@sword + @hp.max',
    [5],
    14,
    '(Sword 1d8 + Str, Str −1)',
    [{ name: 'Hit points maximum', amount: 10 }],
  ],
])('%s', (formula, faces, total, basis, modifiers) => {
  const { table, ana, row } = withFields();
  table.do({ type: 'say', text: `/r ${formula}` }, ana, faces);
  expect(row()).toMatchObject({ total, basis, modifiers });
});

test('a roll that has no name is called by its formula in words', () => {
  const { table, ana, told } = withFields();
  table.do({ type: 'say', text: '/r 1d20 + @dex - @str' }, ana, [10]);
  expect(told().at(-1)).toBe('Arden rolls 1d20 + Dex - Str: 14');
});

test('a roll in the chat is corrected with the same faces', () => {
  const { table, ana, arden, row } = withFields();
  table.do({ type: 'say', text: '/r 1d20 + @dex' }, ana, [10]);
  const modifiers = [{ creature: arden, name: 'Cover', amount: -2, on: 'check' }];
  table.do({ type: 'correct', action: table.lastAction, modifiers });
  expect(row()).toMatchObject({ total: 11, modifiers: [DEX, { name: 'Cover', amount: -2 }] });
  expect(table.creature('Arden').sheet.missed).toEqual({});
});

test('a whisper and a sentence have the fields by name, and reach nobody else', () => {
  const { table, ana, told } = withFields();
  const before = told();
  table.do({ type: 'say', text: '/gmroll 1d20 + @dex' }, ana, [10]);
  expect([told('gm').at(-1), told()]).toEqual(['Ana (to GM) rolls 1d20+3[Dex]: 13', before]);
  table.do({ type: 'say', text: 'I leap [[1d4+@dex]] feet' }, ana, [2]);
  expect(told().at(-1)).toBe('Ana: I leap 5 feet');
});

test('a refusal names the field, or the circle that a text makes', () => {
  const { table, ana, set } = withFields();
  const say = (text: string, seat = ana) => table.try({ type: 'say', text }, seat);
  expect(say('/r 1d20 + @dax')).toMatchObject({
    reason: 'Arden cannot roll that. The sheet has no field @dax.',
  });
  expect(say('/r 1d20 + @dex', table.gm)).toMatchObject({
    reason: expect.stringContaining('Choose whose'),
  });
  set('Arden', 'sword', '@sword + @sword');
  expect(say('/r @sword')).toMatchObject({
    reason: expect.stringContaining('circle: Sword → Sword'),
  });
});

test('players see a monster’s dice and total and none of its fields, nor anything of a hidden one', () => {
  const { table, place, row, told } = openTable('d20');
  place('Wolf');
  place('Ghost', 1, true);
  const attack = (who: string) =>
    table.rule(
      { type: 'roll', creature: table.id(who), formula: '@attack', name: 'Attack' },
      table.gm,
      [9],
    );
  attack('Wolf');
  expect(row()).toMatchObject({ basis: '', modifiers: [], total: 11 });
  table.do({ type: 'say', text: 'Grr [[1d20 + @bonus]]', as: table.id('Wolf') }, table.gm, [9]);
  expect(table.feed.party.at(-1)!.speech!.parts[1]).toEqual({
    total: 11,
    working: expect.not.stringContaining('bonus'),
  });
  const before = told();
  attack('Ghost');
  expect([told(), told('gm').at(-1)]).toEqual([before, 'Ghost rolls Attack: 11']);
});

test('a pool that is kept from players gives nothing away through what rests on it', () => {
  const { table, ana, arden, field, sheet, refusal, told } = openTable();
  field({ kind: 'pool', name: 'Dread', start: 7731, bar: true, players: 'word' });
  field({ kind: 'worked', name: 'Fear', formula: '@dread + 1' });
  table.rule({ type: 'set-pool', creature: arden, field: 'dread', now: 4219 });
  expect([sheet('Arden').values.fear, sheet('Arden', 'party').values.dread]).toEqual([
    4220,
    'High',
  ]);
  expect(JSON.stringify([table.view('party'), told()])).not.toMatch(/7731|42[12]/);
  expect(refusal({ type: 'roll', creature: arden, formula: '@fear' }, ana)).toBe(
    'Arden cannot roll that. Only the GM can roll with @dread.',
  );
  const guess = (formula: string) => refusal({ type: 'roll', creature: arden, formula }, ana);
  expect([guess('1 / (@dread - 4219)'), guess('(@dread - 5000)d6')]).toEqual([
    guess('@dread'),
    guess('@dread'),
  ]);
  expect(refusal({ type: 'set-pool', creature: arden, field: 'dread', now: 1 }, ana)).toMatch(
    /not yours/,
  );
});

test('damage stops at 0, and tells players no more than the sheet allows', () => {
  const { table, arden, place, told } = openTable();
  place('Wolf');
  table.rule({ type: 'damage', creatures: [arden, table.id('Wolf')], amount: 6 });
  table.rule({ type: 'damage', creatures: [table.id('Wolf')], amount: 9 });
  table.rule({ type: 'heal', creatures: [arden], amount: 9 });
  expect(told().slice(-4)).toEqual([
    'Arden takes 6 damage (10 → 4)',
    'Wolf takes 6 damage (badly hurt)',
    'Wolf takes 9 damage (down), and falls',
    'Arden is healed by 9 (4 → 10)',
  ]);
});

test('damage by a formula is rolled once for all, and its line has the faces', () => {
  const { table, arden, place, told, refusal } = openTable();
  place('Wolf');
  const damage = { type: 'damage', creatures: [arden, table.id('Wolf')] };
  table.rule({ ...damage, amount: '2d6+1' }, table.gm, [3, 4]);
  expect(told().slice(-2)).toEqual([
    'Arden takes 8 damage from 2d6+1: 3, 4 (10 → 2)',
    'Wolf takes 8 damage from 2d6+1: 3, 4 (badly hurt)',
  ]);
  expect(refusal({ ...damage, amount: 'a lot' })).toMatch(/^The amount must be/);
  expect(refusal({ ...damage, amount: -3 })).not.toBeNull();
});

test('a player who is asked reads the fields by name, and the total to reach unless it is secret', () => {
  const prompt = (secret: boolean) => {
    const { table, ana, arden } = openTable('d20');
    const terms = { name: 'Dodge', formula: '1d20 + @dex', tn: 12, secret };
    table.rule({ type: 'ask-for-roll', creatures: [arden], ...terms });
    return table.seatView(ana).prompts[0]!;
  };
  expect(prompt(false)).toMatchObject({
    text: 'The GM asks Arden for a roll. The total to reach is 12.',
    options: [{ detail: '1d20 + Dexterity modifier' }],
  });
  expect(prompt(true).text).toBe('The GM asks Arden for a roll. The GM will say how it goes.');
});

test('a sheet’s numbers are not doubted as typed ones are', () => {
  const { table, ana, field, set, sheet, row, told } = withFields();
  field({ kind: 'worked', name: 'Gap', formula: '@dice - @dex' });
  expect(sheet('Arden').values.gap).toBe(-1);
  set('Arden', 'dex', 0);
  for (const skill of ['dex', 'str']) {
    table.do({ type: 'say', text: `/r 1d100<=@${skill}` }, ana, [1]);
    expect(row().total).toBe(0);
  }
  table.do({ type: 'say', text: '/gmroll 1d100<=@dex' }, ana, [1]);
  expect(told('gm').at(-1)).toMatch(/: 0$/);
  expect(table.try({ type: 'say', text: '/r 3d6>=10 + @dex' }, ana).ok).toBe(false);
});

test('texts that name each other many times over are each filled in once', () => {
  const { table, ana, field, set, row } = openTable();
  const names = [...'abcefghi'];
  for (const [index, name] of names.entries()) {
    field({ kind: 'text', name });
    const next = names[index + 1];
    set('Arden', name, next ? `1+1 for ${`@${next} `.repeat(40)}` : '1');
  }
  table.do({ type: 'say', text: '/r @a' }, ana);
  expect([row().total, row().basis.length]).toEqual([2, 1000]);
});

test('players read only the name in a monster’s row, and all of a hero’s', () => {
  const { table, place, told } = openTable();
  place('Ogre');
  const roll = (who: string, name: string) =>
    table.rule({ type: 'roll', creature: table.id(who), formula: '1d8', name }, table.gm, [5]);
  roll('Ogre', 'Club. Melee: +6 to hit');
  roll('Ogre', 'Rock +4, DC 13');
  roll('Arden', 'Sword +1');
  expect(told().slice(-3)).toEqual([
    'Ogre rolls Club: 5',
    'Ogre rolls Rock: 5',
    'Arden rolls Sword +1: 5',
  ]);
});
