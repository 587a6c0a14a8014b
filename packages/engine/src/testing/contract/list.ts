import { describe, expect, test } from 'vitest';
import { digTwoRooms } from '../two-rooms.ts';
import { skirmish, type Subject } from './subject.ts';

export function list(subject: Subject) {
  /** Hero A has 15, Foe 1 has 12, Hero B has 10, and Foe 2 and Foe 3 share 5. */
  function fight() {
    const scene = skirmish(subject);
    const { table } = scene;
    const ids = (...names: string[]) => names.map((name) => table.id(name));
    const type = (initiative: number, ...names: string[]) =>
      table.do({ type: 'set-initiative', creatures: ids(...names), initiative });
    table.do({ type: 'start-fight' });
    type(15, 'Hero A');
    type(12, 'Foe 1');
    type(10, 'Hero B');
    type(5, 'Foe 2', 'Foe 3');
    return {
      ...scene,
      ids,
      type,
      turns: (count: number) =>
        Array.from({ length: count }, () => `${scene.turn()} in ${table.view('gm').fight!.round}`),
      rows: (audience = 'gm') =>
        table
          .view(audience)
          .fight!.list!.map(({ creatures }) =>
            creatures.map((id) => table.state.game.creatures[id]!.name).join(),
          ),
      drag: (name: string, before: string | null) =>
        table.do({ type: 'move-turn', creatures: ids(name), before: before && table.id(before) }),
      hide: (on: boolean, ...names: string[]) =>
        table.do({ type: 'hide', creatures: ids(...names), on }),
    };
  }

  describe('a list of turns', () => {
    test('goes from the highest down, with one turn for like monsters, and counts the rounds', () => {
      const { rows, turns } = fight();
      expect(rows()).toEqual(['Hero A', 'Foe 1', 'Hero B', 'Foe 2,Foe 3']);
      expect(turns(5)).toEqual([
        'Hero A in 1',
        'Foe 1 in 1',
        'Hero B in 1',
        'Foe 2 in 1',
        'Hero A in 2',
      ]);
    });

    test('moves on once for two presses, and takes no plans', () => {
      const { table, ids } = fight();
      const command = { type: 'next', step: table.state.pending.step } as const;
      table.do(command);
      expect(table.try(command)).toMatchObject({ code: 'stale' });
      const plan = table.try({
        type: 'plan',
        round: 1,
        creatures: ids('Foe 1'),
        targets: 'nearest',
      });
      expect([plan.ok, table.try({ type: 'auto-play', on: true }).ok]).toEqual([false, false]);
    });

    test('is reordered by dragging, which keeps the numbers, even into a tie', () => {
      const { table, rows, drag, type } = fight();
      type(12, 'Hero B');
      drag('Foe 3', 'Foe 1');
      expect(rows()).toEqual(['Hero A', 'Hero B', 'Foe 2,Foe 3', 'Foe 1']);
      drag('Hero A', null);
      drag('Foe 1', 'Hero B');
      expect(table.view('party').fight!.list!.map(({ initiative }) => initiative)).toEqual([
        12, 12, 5, 15,
      ]);
      expect(rows('party')).toEqual(['Foe 1', 'Hero B', 'Foe 2,Foe 3', 'Hero A']);
    });

    test('gives a turn to whoever lands below the turn in hand, and none to whoever lands above', () => {
      const { turns, drag, type } = fight();
      turns(2);
      drag('Hero A', null);
      type(20, 'Foe 3');
      expect(turns(4)).toEqual(['Hero B in 1', 'Foe 2 in 1', 'Hero A in 1', 'Foe 3 in 2']);
    });

    test('skips nobody when the one in hand is removed, and passes over fallen foes but no hero', () => {
      const { table, ids, turns, fell } = fight();
      turns(2);
      table.do({ type: 'remove', creatures: ids('Foe 1') });
      ['Hero B', 'Foe 2', 'Foe 3'].forEach(fell);
      expect(turns(2)).toEqual(['Hero B in 1', 'Hero A in 2']);
    });

    test('lets a player type their own number and end their own turn, which passes nothing on', () => {
      const { table, ana, ben, ids, turns } = fight();
      const end = { type: 'end-turn', round: 1, creatures: ids('Hero A') } as const;
      expect(table.try(end, ana)).toMatchObject({ code: 'stale' });
      table.do({ type: 'set-initiative', creatures: ids('Hero B'), initiative: 13 }, ben);
      turns(1);
      expect(table.try(end, ben)).toMatchObject({ code: 'forbidden' });
      table.do(end, ana);
      expect(table.view('party').fight).toMatchObject({
        acting: { creature: table.id('Hero A') },
        next: table.id('Hero B'),
        combatants: { [table.id('Hero A')]: { acted: true } },
      });
    });

    test('leaves a number to the GM once players have seen a turn, so that none takes a second', () => {
      const { table, ana, ids, turns, hide, type } = fight();
      const set = (initiative: number | null, seat = ana) =>
        table.try({ type: 'set-initiative', creatures: ids('Hero A'), initiative }, seat).ok;
      hide(true, 'Foe 1');
      type(20, 'Foe 1');
      expect([turns(1), set(16)]).toEqual([['Foe 1 in 1'], true]);
      turns(2);
      expect([set(1), set(null), set(null, table.gm), set(17)]).toEqual([false, false, true, true]);
    });

    test('goes back a turn, and a round, with an undo', () => {
      const { table, turns } = fight();
      turns(4);
      const before = table.view('party');
      turns(1);
      table.do({ type: 'undo', action: table.lastAction });
      expect(table.view('party')).toEqual(before);
    });

    test('keeps each one’s number when two groups’ fights become one', () => {
      const { table, ids, type } = fight();
      table.do({ type: 'end-fight' });
      table.do({ type: 'remove', creatures: ids('Foe 1', 'Foe 2', 'Foe 3') });
      const scene = digTwoRooms(table, 'Cellar');
      table.do({ type: 'set-scene', scene, fog: 'sight' });
      table.do({ type: 'bring-party', scene, at: [4, 5] });
      table.do({ type: 'move', creature: table.id('Hero B'), to: [15, 5], lift: true });
      table.do({ type: 'split', creatures: ids('Hero B') });
      for (const [index, { id: group }] of table.seatView().groups!.entries()) {
        table.do({ type: 'turn-to', group });
        table.do({ type: 'start-fight' });
        type(7 + index, ['Hero A', 'Hero B'][index]!);
      }
      table.do({ type: 'set-scene', scene, fog: 'none' });
      expect(table.view('party').fight!.list!.slice(0, 2)).toEqual([
        { creatures: ids('Hero B'), initiative: 8 },
        { creatures: ids('Hero A'), initiative: 7 },
      ]);
    });
  });

  describe('a hidden creature in a list', () => {
    test.each([
      ['in the middle', 12, 1, 'Foe 1 in 1', 'Hero B in 1'],
      ['at the end', 1, 3, 'Foe 1 in 1', 'Hero A in 2'],
      ['at the start of the next round', 20, 4, 'Foe 1 in 2', 'Hero A in 2'],
    ])('has a turn %s that changes nothing for players', (_, initiative, earlier, own, after) => {
      const { table, ana, rows, turns, hide, type } = fight();
      hide(true, 'Foe 1', 'Foe 3');
      type(initiative, 'Foe 1');
      turns(earlier);
      const had = () => [table.view('party'), table.seatView(ana), table.feed.party.length];
      const before = had();
      expect([turns(1), had(), rows('party')]).toEqual([
        [own],
        before,
        ['Hero A', 'Hero B', 'Foe 2'],
      ]);
      expect(turns(1)).toEqual([after]);
    });

    test('is seen to have the turn once it comes into the open', () => {
      const { table, turns, hide } = fight();
      hide(true, 'Foe 1');
      turns(2);
      hide(false, 'Foe 1');
      expect(table.view('party').fight!.acting!.creature).toBe(table.id('Foe 1'));
    });

    test('can be dragged past', () => {
      const { rows, drag, hide, type } = fight();
      hide(true, 'Foe 1');
      type(14, 'Foe 1');
      drag('Foe 2', 'Foe 1');
      expect(rows()).toEqual(['Hero A', 'Foe 2,Foe 3', 'Foe 1', 'Hero B']);
    });
  });
}
