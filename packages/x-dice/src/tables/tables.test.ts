import { expect, test } from 'vitest';
import { hero, monster } from '../testing/creatures.ts';
import { party, skirmish } from '../testing/party.ts';
import { lost, optionOf, play, refusal } from '../testing/rounds.ts';
import { checkTable } from './faults.ts';
import { OUR_TABLES, type Tables } from './tables.ts';

function edited(id: keyof Tables, change: (to) => unknown) {
  const to = structuredClone(OUR_TABLES[id]);
  change(to);
  return { type: 'set-table', table: id, to };
}

test.each(['classes', 'turning', 'spells'] as const)('our %s table passes its own check', (id) => {
  expect(checkTable(id, OUR_TABLES[id])).toEqual({ checked: OUR_TABLES[id], faults: [] });
});

test('an edited class table changes the pools, until it is put back', () => {
  const table = party({ Hero: hero({ fighter: 12 }) });
  const hd = () => table.view('party').creatures[table.id('Hero')].sheet.pools[0];
  table.rule(edited('classes', (to) => (to.fighter.hd[11] = 15)));
  expect(hd()).toMatchObject({ dice: 15, from: 'Fighter 12' });
  table.rule({ type: 'set-table', table: 'classes', to: null });
  expect(hd().dice).toBe(12);
});

test('a spell of the GM’s own can be cast, and a deleted one cannot', () => {
  const table = skirmish({ Hero: hero({ cleric: 1 }, { maxMp: 3 }) }, { Foe: monster() });
  table.rule(edited('spells', (to) => (to.cleric = [{ ...to.wizard[0], id: 'zap', name: 'Zap' }])));
  expect(optionOf(table, 'Hero', 'cast-cure-wounds')).toBeUndefined();
  expect(lost(play(table, 'Hero', 'cast-zap', 'Foe', [4]), 'Foe')).toBe(4);
});

test.each([
  [
    'classes',
    (to) => (to.thief.sd[2] = 'x'),
    'Thief, level 3, SD: must be a whole number from 1 to 30.',
  ],
  [
    'classes',
    (to) => (to['magic-user'].md[4] = 1),
    'Magic User, level 5, MD: must not be fewer than the 4 of level 4.',
  ],
  ['classes', (to) => to.cleric.hd.pop(), 'Cleric, HD: must have 12 levels.'],
  ['classes', (to) => delete to.fighter, 'Fighter: must have HD, SD and MD.'],
  [
    'turning',
    (to) => (to[2].destroy = 3),
    'Undead of 3 HD, Destroyed on: must be at least the total that turns, or be left empty.',
  ],
  [
    'spells',
    (to) => (to.wizard[4].level = 13),
    'Wizard spell 5 (Sleep), level: must be a whole number from 1 to 12.',
  ],
  [
    'spells',
    (to) => (to.wizard[4].does[0].rounds = 0),
    'Wizard spell 5 (Sleep), rounds: must be a whole number from 1 to 8640.',
  ],
  [
    'spells',
    (to) => (to.cleric[0].name = 'sleep'),
    'Cleric spell 1 (sleep), name: is another spell’s.',
  ],
])('a bad %s table is refused with the cell named (%#)', (id, change, reason) => {
  const table = party({});
  expect(refusal(table, edited(id, change))).toBe(reason);
  expect(table.state.game.world.edited).toEqual({});
});

test('only the GM edits, and nothing at all is no table', () => {
  const table = party({});
  expect(refusal(table, { type: 'set-table', table: 'classes', to: null }, table.ana)).toBe(
    'Only the GM can do that.',
  );
  expect(refusal(table, { type: 'set-table', table: 'turning', to: 7 })).toBe(
    'The Turn Undead table: must be a list.',
  );
});
