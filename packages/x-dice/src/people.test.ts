import { TestTable } from '@dodeca/engine/testing';
import { expect, test } from 'vitest';
import { type Sheet, type World, xDice } from './index.ts';
import { hero, monster } from './testing/creatures.ts';

function company(first = hero({ fighter: 1 }, { gold: 30 })) {
  const table = new TestTable<Sheet, World>(xDice, 7);
  const ana = table.seat('Ana');
  table.add('Ash', 'party', first, ana);
  table.add('Orc', 'foes', monster());
  table.add('Guard', 'allies', monster());
  table.add('Mayor', 'neutral', monster());
  return Object.assign(table, { ana });
}

test('an ally acts in the heroes’ phase', () => {
  const table = company();
  table.do({ type: 'start-fight' }, table.gm, [1, 6]);
  table.plan(['Guard', 'Orc'], { at: 'nearest' });
  expect(table.view('gm').fight!.actors).toMatchObject({
    party: [table.id('Guard')],
    foes: [table.id('Orc')],
  });
});

test('only a foe’s death is worth XP', () => {
  const table = company();
  for (const name of ['Guard', 'Mayor', 'Orc'])
    table.rule({ type: 'hurt', creature: table.id(name), amount: 99 });
  expect(Object.values(table.state.game.world.spoils)).toMatchObject([{ what: 'Orc' }]);
});

test('gold that comes back from a hireling’s pack is worth no XP', () => {
  const table = company();
  const [creature, guard] = [table.id('Ash'), table.id('Guard')];
  table.do({ type: 'hire', creatures: [guard], on: true });
  table.rule({ type: 'give-gold', creature, amount: 30, to: guard }, table.ana);
  table.do({ type: 'hire', creatures: [guard], on: false });
  const [pile] = Object.keys(table.state.game.world.trade.piles);
  table.rule({ type: 'claim-gold', creature, pile }, table.ana);
  expect(table.creature('Ash').sheet).toMatchObject({ gold: 30 });
  expect(table.state.game.world.spoils).toEqual({});
});

test.each([
  ['magic-missile', 'foes'],
  ['charm', 'neutral'],
])('%s, cast on a neutral between fights, leaves it among the %s', (spell, side) => {
  const table = company(hero({ 'magic-user': 3 }, { spells: [spell], maxMp: 5 }));
  table.deed('Ash', `cast-${spell}`, { at: 'Mayor' });
  expect(table.creature('Mayor').side).toBe(side);
});
