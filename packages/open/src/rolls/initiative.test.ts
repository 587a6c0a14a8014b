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
