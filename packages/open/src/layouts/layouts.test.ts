import { describe, expect, test } from 'vitest';
import { openTable } from '../testing.ts';
import { problemWith } from './checking.ts';
import { withFieldMoved } from './editing.ts';
import { fieldsOf, ROLES } from './layout.ts';
import { layoutFrom, STARTERS } from './starters.ts';

test.each(Object.values(STARTERS))('the $name starter holds together', (starter) => {
  expect(ROLES.map((role) => problemWith(layoutFrom(starter, role)))).toEqual([null, null]);
});

test('a starter that is chosen twice is added once, and like fields keep their values', () => {
  const { table, arden, sheet } = openTable();
  table.rule({ type: 'set-pool', creature: arden, field: 'hp', most: 14 });
  for (const starter of ['d20', 'd20']) table.rule({ type: 'use-starter', starter });
  expect(Object.keys(table.state.game.world.layouts)).toHaveLength(2);
  expect(sheet('Arden').values).toMatchObject({ hp: { now: 14, most: 14 }, prof: 2, dex: 0 });
});

test('a starter displaces no sheet that the GM has worked on or given to someone', () => {
  const { table, arden, field, layout } = openTable('d20');
  const names = () => Object.values(table.state.game.world.layouts).map(({ name }) => name);
  field({ kind: 'tick', name: 'Undead' }, 'monsters');
  table.rule({ type: 'give-layout', creature: arden, layout: layout() });
  for (const starter of ['percentile', 'pool']) table.rule({ type: 'use-starter', starter });
  expect(names().sort()).toEqual([
    'Dice pool hero',
    'Dice pool monster',
    'd20 hero',
    'd20 monster',
  ]);
});

test('picking the blank starter counts as a start, and can be undone', () => {
  const { table } = openTable();
  const { world } = table.state.game;
  table.rule({ type: 'use-starter', starter: 'blank' });
  expect(table.state.game.world).toEqual({ ...world, started: true });
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.state.game.world).toEqual(world);
});

test('a heading leaves its key to the field of that name', () => {
  const { field, fields } = openTable();
  for (const kind of ['heading', 'list']) field({ kind, name: 'Gear' });
  expect(fieldsOf({ fields: fields() }).at(-1)).toMatchObject({ kind: 'list', key: 'gear' });
});

test('two fields can change places any number of times', () => {
  let layout = layoutFrom(STARTERS.d20, 'heroes');
  for (let swaps = 0; swaps < 200; swaps++) {
    const [, , second, third] = fieldsOf(layout);
    layout = withFieldMoved(layout, third!, second!.id);
    expect(fieldsOf(layout).slice(2, 4)).toMatchObject([{ id: third!.id }, { id: second!.id }]);
  }
});

describe('a refusal names', () => {
  const worked = (name: string, formula: string, id?: string) => ({
    kind: 'worked',
    name,
    formula,
    id,
  });
  test.each([
    [worked('Dodge', '10 + @dax'), 'Dodge: The sheet has no field @dax.'],
    [
      worked('Dodge', '@dodge + 1'),
      'Dodge: These depend on each other in a circle: Dodge → Dodge.',
    ],
    [worked('A', '@b + 1', 'a'), 'A: These depend on each other in a circle: A → B → A.'],
    [
      worked('Dodge', '1d6'),
      'Dodge: Dodge is worked out, so it can have no dice. Make it a button.',
    ],
    [worked('Dodge', '@a.max'), 'Dodge: A is no pool, so there is no @a.max.'],
    [{ kind: 'number', name: 'Arm', key: 'a' }, 'A and Arm cannot both be @a.'],
    [{ kind: 'number', name: 'a' }, 'This sheet has a already.'],
  ])('%o', (field, reason) => {
    const { field: add, refusal, layout } = openTable();
    add({ kind: 'number', name: 'A' });
    add(worked('B', '@a * 2'));
    expect(refusal({ type: 'set-field', layout: layout(), field })).toBe(reason);
  });

  test('whatever uses a field that is to go', () => {
    const { refusal, layout } = openTable('d20');
    expect(refusal({ type: 'remove-field', layout: layout(), field: 'dex' })).toBe(
      'Dexterity modifier is used by Ranged attack, Dexterity check and Initiative. Change that first.',
    );
  });
});

test('a new name reaches every formula, keeps the value, and leaves the old one working', () => {
  const { table, ana, arden, field, fields, set, sheet, row, layout } = openTable();
  field({ kind: 'number', name: 'Dex' });
  field({ kind: 'button', name: 'Dodge', formula: '1d20 + @DEX # @dex' });
  field({ kind: 'list', name: 'Arms' });
  table.rule({ type: 'set-layout', layout: layout(), initiative: '@dex' });
  table.rule({
    type: 'set-row',
    creature: arden,
    field: 'arms',
    row: { id: 'a', text: 'Bow', roll: '1d6+@dex' },
  });
  set('Arden', 'dex', 3);
  field({ id: 'dex', kind: 'number', name: 'Agilité' });
  expect(fields().dodge).toMatchObject({ formula: '1d20 + @agilité # @dex' });
  expect(table.state.game.world.layouts[layout()]!.initiative).toBe('@agilité');
  expect(sheet('Arden').values).toMatchObject({ dex: 3, arms: [{ roll: '1d6+@agilité' }] });
  table.do({ type: 'roll', formula: '1d4 + @dex' }, ana, [1]);
  expect(row().modifiers).toEqual([{ name: 'Agilité', amount: 3 }]);
});

test('a removed field is sent to nobody, and an undo brings it back filled in, past later changes', () => {
  const { table, field, set, sheet, layout } = openTable();
  set('Arden', 'notes', 'Owes the miller');
  table.rule({ type: 'remove-field', layout: layout(), field: 'notes' });
  const action = table.lastAction;
  expect(JSON.stringify(table.view('party'))).not.toContain('miller');
  field({ kind: 'tick', name: 'Inspired' });
  table.do({ type: 'undo', action });
  expect(sheet('Arden').values).toMatchObject({ notes: 'Owes the miller', inspired: false });
});

test('a field that changes its kind keeps what it can, and one that moves keeps the rest in order', () => {
  const { table, field, fields, set, sheet, layout } = openTable();
  field({ kind: 'number', name: 'Luck' });
  set('Arden', 'luck', 4);
  field({ id: 'luck', kind: 'pool', name: 'Luck' });
  expect(sheet('Arden').values.luck).toEqual({ now: 4, most: 4 });
  table.rule({ type: 'move-field', layout: layout(), field: 'luck', before: 'hp' });
  table.rule({ type: 'move-field', layout: layout(), field: 'notes', before: 'hp' });
  expect(fieldsOf({ fields: fields() }).map(({ id }) => id)).toEqual(['luck', 'notes', 'hp']);
});

test.each([
  [40, 40, 1],
  [40, 41, 0],
  [100, 100, 1],
  [120, 100, 1],
])('a percentile skill of %i, with a roll of %i, has %i successes', (lore, face, total) => {
  const { table, ana, set, row } = openTable('percentile');
  set('Arden', 'lore', lore);
  table.do({ type: 'roll', formula: '@lore_test' }, ana, [face]);
  expect(row().total).toBe(total);
});

test.each([
  ['button', '3d6>=@a'],
  ['button', '(@a - 10)d6'],
  ['button', '(@a - @b)d6 + 4d6kh@b'],
  ['worked', '12 / (@b - @a)'],
])('a %s of %s is allowed, since some values suit it', (kind, formula) => {
  const { field, refusal, layout } = openTable();
  for (const name of ['A', 'B']) field({ kind: 'number', name });
  expect(
    refusal({ type: 'set-field', layout: layout(), field: { kind, name: 'C', formula } }),
  ).toBeNull();
});
