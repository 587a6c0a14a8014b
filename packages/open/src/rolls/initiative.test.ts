import { expect, test } from 'vitest';
import { openTable } from '../testing.ts';

test('rolling anew in the last turn of a round orders the next, and gives nobody a second turn', () => {
  const { table, arden, place } = openTable();
  place('Ogre');
  place('Wolf');
  const creatures = [arden, table.id('Ogre'), table.id('Wolf')];
  function round(...faces: number[]) {
    table.rule({ type: 'roll-initiative', creatures }, table.gm, faces);
    return creatures.map(() => {
      table.next();
      const { fight, creatures: all } = table.view('party');
      return `${all[fight!.acting!.creature]!.name} in ${fight!.round}`;
    });
  }

  table.do({ type: 'start-fight' });
  expect(round(18, 12, 9)).toEqual(['Arden in 1', 'Ogre in 1', 'Wolf in 1']);
  expect(round(2, 20, 11)).toEqual(['Ogre in 2', 'Wolf in 2', 'Arden in 2']);
});

test('a shared roll’s card names all who share it, and its total is not for dealing', () => {
  const { table, place, row } = openTable();
  place('Goblin', 3);
  const creatures = [1, 2, 3].map((number) => table.id(`Goblin ${number}`));
  table.do({ type: 'start-fight' });
  table.rule({ type: 'roll-initiative', creatures }, table.gm, [7]);
  expect([row().who.name, table.feed.gm.at(-1)!.card!.spent]).toEqual([
    'Goblin 1 and 2 more',
    true,
  ]);
});

test('foes that were made up on the spot roll apart once their names differ', () => {
  const { table, place, told } = openTable();
  place('Monster', 3);
  const creatures = [1, 2, 3].map((number) => table.id(`Monster ${number}`));
  table.do({ type: 'rename', creature: creatures[0]!, name: 'Dragon' });
  table.do({ type: 'start-fight' });
  table.rule({ type: 'roll-initiative', creatures }, table.gm, [7, 12]);
  expect(told().at(-1)).toBe('Initiative: Dragon 7, Monster 2 and 1 more 12');
});

test('real dice for a first initiative still count once the turns have begun', () => {
  const { table, ana, arden } = openTable();
  table.do({ type: 'allow-real-dice', on: true });
  table.do({ type: 'use-real-dice', on: true }, ana);
  table.do({ type: 'start-fight' });
  table.rule({ type: 'roll-initiative', creatures: [arden] }, ana);
  table.next();
  const { id, options } = table.seatView(ana).prompts[0]!;
  table.do({ type: 'answer', prompt: id, option: options[0]!.id, faces: [3] }, ana);
  expect(table.view('party').fight!.list).toEqual([{ creatures: [arden], initiative: 3 }]);
});
