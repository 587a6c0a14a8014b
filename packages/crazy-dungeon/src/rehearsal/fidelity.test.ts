import { seededDice } from '@dodeca/dice';
import { decide, playOut, stageTable, type Staging } from '@dodeca/engine';
import { TestTable } from '@dodeca/engine/testing';
import { expect, test } from 'vitest';
import { crazyDungeon } from '../index.ts';
import { bite, foe, hero, mage, stage, wields } from './testing/fights.ts';

function expectSameAsLive(staging: Staging) {
  const before = structuredClone(staging);
  for (let seed = 1; seed <= 15; seed++) {
    const live = playOut(crazyDungeon, staging, seededDice(seed), (rules, state, command, chance) =>
      decide(rules, state, null, command, chance),
    );
    expect(playOut(crazyDungeon, staging, seededDice(seed))).toEqual(live);
  }
  expect(staging).toEqual(before);
}

test('a rehearsed fight ends exactly as the same fight does through `decide`', () => {
  const free = (name: string, fields = {}) => ({ name, hp: 14, order: undefined, ...fields });
  const beast = { hp: 15, types: ['animal'], ...bite('2d6') };
  expectSameAsLive(
    stage([
      hero(
        'fighter',
        [3, 2],
        free('Ann', { race: 'wrave', move: 'knockback', items: { flail: 1 } }),
      ),
      hero(
        'hunter',
        [1, 3],
        free('Bo', { power: 'double-shot', items: { 'short-bow': 1, arrow: 10 } }),
      ),
      mage([1, 2, 2], ['summon', 'heal', 'armor', 'armor'], free('Cy', { rank: 4 })),
      mage([2, 2], ['boost-strength'], free('Di', { staff: 'warlock', side: 'rivals' })),
      hero('thief', [1, 3], free('Ed', { side: 'rivals', ...wields('unarmed', { sneak: true }) })),
      ...['Foe', 'Fang', 'Fur'].map((name) => foe([3, 2], beast, { name, order: undefined })),
    ]),
  );
});

test('so does a table’s, taken up in mid-round with a question open', () => {
  const table = new TestTable(crazyDungeon, 1);
  for (const { id } of crazyDungeon.heroes) table.do({ type: 'add-hero', hero: id });
  table.do({ type: 'place', monster: 'goblin', count: 5 });
  table.do({ type: 'place', monster: 'skeleton', count: 1, hidden: true });
  table.do({ type: 'start-fight' });
  table.plan('Wren', { at: 'Goblin 1' });
  table.do({ type: 'remove', creatures: [table.id('Goblin 1')] });
  table.next();
  expect(table.seatView().prompts).toHaveLength(1);
  expectSameAsLive(stageTable(crazyDungeon, table.state));
});
