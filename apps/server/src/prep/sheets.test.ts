// The open table's sheets and monsters, from one table to another.
import { atOnce, checkedEntry, previewOf } from '@dodeca/engine';
import { open } from '@dodeca/open';
import { expect, test } from 'vitest';
import { PrepTable } from './testing.ts';

function den(starter?: string) {
  const table = new PrepTable(open);
  if (starter) table.rule({ type: 'use-starter', starter });
  table.send({ type: 'new-scene', name: 'Den', size: { width: 10, height: 10 } });
  table.rule({
    type: 'save-monster',
    monster: { name: 'Wolf', values: { hp: { now: 11, most: 11 }, ac: 13 } },
  });
  table.send({ type: 'place', monster: table.idOf('monster', 'Wolf'), count: 2, hidden: false });
  return table;
}

const sheetOf = (table: PrepTable, role: string) =>
  table.state.game.world.layouts[table.state.game.world.uses[role]].name;
const preview = (table: PrepTable, pack) =>
  Object.fromEntries(
    atOnce(previewOf(open, table.state, pack)).things.map((each) => [each.name, each]),
  );

test('monsters bring their sheet and keep it, unhurt and with what the GM made of them', () => {
  const from = den('d20');
  const [first, second] = from.inScene('Den').map(({ id }) => id);
  from.rule({ type: 'damage', creatures: [first, second], amount: 4 });
  from.rule({ type: 'set-value', creature: second, field: 'ac', value: 18 });
  const to = new PrepTable(open);
  to.rule({ type: 'use-starter', starter: 'pool' });
  expect(to.take(from.pack([from.key('scene', 'Den')]))).toEqual({ ok: true });

  const layout = to.idOf('sheet', 'd20 monster');
  expect(sheetOf(to, 'monsters')).toBe('Dice pool monster');
  expect(Object.values(to.state.game.world.monsters)).toMatchObject([{ name: 'Wolf', layout }]);
  expect(to.inScene('Den').map(({ sheet }) => sheet)).toMatchObject(
    [13, 18].map((ac) => ({
      layout,
      values: { ac, hp: { now: 11, most: 11 } },
      gauges: { life: 'hp' },
    })),
  );
});

test('a sheet that the table has already is no clash, and is not added again', () => {
  const [from, to] = [den(), new PrepTable(open)];
  const pack = from.pack([from.key('monster', 'Wolf')]);
  expect(preview(to, pack)['Blank monster'].renamed).toBeUndefined();
  to.take(pack);
  expect(to.names('sheet')).toEqual(['Blank hero', 'Blank monster']);
  expect(Object.values(to.state.game.world.monsters)[0].layout).toBe('monster');
});

test('a pack’s sheets take the place of untouched blank ones, until an undo', () => {
  const [from, to] = [den('d20'), new PrepTable(open)];
  const pack = from.pack([from.key('sheet', 'd20 hero'), from.key('monster', 'Wolf')]);
  expect(preview(to, pack)['d20 hero'].notes).toEqual([
    'The heroes get it in place of the blank sheet.',
  ]);
  to.take(pack);
  expect([sheetOf(to, 'heroes'), sheetOf(to, 'monsters')]).toEqual(['d20 hero', 'd20 monster']);
  to.send({ type: 'undo', action: to.lastAction });
  expect(to.state.game.world).toEqual(open.newWorld);
});

test('a changed sheet comes under another name, and only once', () => {
  const [from, to] = [den(), den()];
  from.rule({ type: 'set-field', layout: 'monster', field: { kind: 'tick', name: 'Flies' } });
  const pack = from.pack([from.key('monster', 'Wolf')]);
  to.take(pack);
  to.take(pack);
  expect(to.names('sheet')).toEqual(['Blank hero', 'Blank monster', 'Blank monster (2)']);
  expect(sheetOf(to, 'monsters')).toBe('Blank monster');
  const { layout } = to.state.game.world.monsters[to.idOf('monster', 'Wolf (3)')];
  expect(layout).toBe(to.idOf('sheet', 'Blank monster (2)'));
});

test.each([
  [(fields) => (fields.attack.formula = '1d20 + @luck'), 'no field @luck'],
  [(fields) => (fields.attack.formula = '@attack'), 'in a circle'],
  [(fields) => (fields.ac.id = 'hp'), 'out of its place'],
  [(fields) => (fields.hp.start = -1), 'below 0'],
])('a sheet from a pack is checked like any other: %#', (spoil, reason) => {
  const from = den('d20');
  const [entry] = structuredClone(from.pack([from.key('sheet', 'd20 monster')]).entries);
  spoil(entry.data.layout.fields);
  expect(checkedEntry({ rules: open, fits: true }, entry).reason).toContain(reason);
});
