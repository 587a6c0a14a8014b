import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { skirmish, type Subject } from './subject.ts';

export function takeBack(subject: Subject) {
  function walking() {
    const all = skirmish(subject);
    const { table, ana } = all;
    const creature = table.id('Hero A');
    const place = () => table.view('party').tokens[creature]!;
    const start = place();
    const walk = () => table.do({ type: 'move', creature, to: [place()[0] + 1, place()[1]] }, ana);
    const offer = (seat = ana) => table.seatView(seat).takeBack;
    const take = (seat = ana, action = table.lastAction) =>
      table.try({ type: 'take-back', action }, seat);
    return { ...all, creature, place, start, walk, offer, take };
  }

  describe('a player takes back', () => {
    test('their own moves, one after the other, and nobody else’s', () => {
      const { table, ana, ben, place, start, walk, offer, take } = walking();
      table.do({ type: 'auto-play', on: true });
      walk();
      walk();
      expect([offer()?.label, offer(ben), take(ben).ok]).toEqual(['Hero A moves', null, false]);
      take(ana, offer()!.action);
      take(ana, offer()!.action);
      expect([place(), offer(), table.state.pace.autoPlay]).toEqual([start, null, true]);
    });

    test('a plan, until dice are rolled', () => {
      const { table, ana, creature, offer, take } = walking();
      table.do({ type: 'start-fight' });
      const plan = () =>
        table.do(
          { type: 'plan', round: 1, creatures: [creature], targets: [table.id('Foe 1')] },
          ana,
        );
      plan();
      take();
      expect(table.view('party').fight!.combatants[creature]!.plan).toBeNull();
      plan();
      const { action } = offer()!;
      table.next();
      expect([offer(), take(ana, action).ok]).toEqual([null, false]);
    });

    test('no move that the GM has since changed', () => {
      const { table, creature, walk, offer } = walking();
      walk();
      table.do({ type: 'move', creature, to: [9, 9] });
      expect(offer()).toBeNull();
    });
  });

  test('the party is told of an undo that changes what it sees, and of no other', () => {
    const { table, walk } = walking();
    const told = () => plainText(table.feed.party.at(-1)!.line);
    table.do({ type: 'place', monster: subject.monster, count: 1, hidden: true });
    const before = told();
    table.do({ type: 'undo', action: table.lastAction });
    expect(told()).toBe(before);
    walk();
    table.do({ type: 'undo', action: table.lastAction });
    expect(told()).toBe('The GM takes a change back');
  });
}
