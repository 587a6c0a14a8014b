import { describe, expect, test } from 'vitest';
import { skirmish, type Subject, testOfPlans } from './subject.ts';

export function requests(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  function heroes() {
    const all = skirmish(subject);
    const { table } = all;
    const both = ['Hero A', 'Hero B'].map((name) => table.id(name));
    const { length } = table.feed.party;
    const rollers = () =>
      table.feed.party.slice(length).flatMap(({ card }) => card?.rolls[0]?.who.name ?? []);
    return {
      ...all,
      both,
      rollers,
      asking: { type: 'rules', command: subject.ask(both) } as const,
    };
  }

  describe('a request for a roll', () => {
    test('is withdrawn from a hero who falls while it waits', () => {
      const { table, ana, ben, asking, fell, rollers } = heroes();
      table.do(asking);
      fell('Hero A');
      expect(table.seatView(ana).prompts).toEqual([]);
      // The fall may have brought a roll of its own.
      const { length } = rollers();
      table.answer('roll', [], ben);
      expect([new Set(rollers().slice(length)), table.seatView().prompts]).toEqual([
        new Set(['Hero B']),
        [],
      ]);
    });

    test('still waits for a fallen hero whom the GM allowed to roll', () => {
      const { table, ana, asking, fell, rollers } = heroes();
      fell('Hero A');
      table.do({ type: 'allow', command: asking });
      table.answer('roll', [], ana);
      expect(rollers()).toContain('Hero A');
    });
  });

  describe('a call for real dice', () => {
    function waiting() {
      const all = heroes();
      const { table, ana, ben, asking } = all;
      table.do({ type: 'allow-real-dice', on: true });
      table.do(asking);
      for (const seat of [ana, ben]) {
        table.do({ type: 'use-real-dice', on: true }, seat);
        table.answer('roll', [], seat);
      }
      const calls = () =>
        [ana, ben].map((seat) => table.seatView(seat).prompts.some(({ dice }) => dice));
      expect(calls()).toEqual([true, true]);
      return { ...all, calls };
    }

    test('is withdrawn when the GM switches them off, and Dodeca rolls', () => {
      const { table, calls, rollers } = waiting();
      table.do({ type: 'allow-real-dice', on: false });
      expect([calls(), rollers().sort()]).toEqual([
        [false, false],
        ['Hero A', 'Hero B'],
      ]);
      expect(table.seatView().prompts).toEqual([]);
    });

    test('is withdrawn from the one player who puts them away', () => {
      const { table, ana, calls, rollers } = waiting();
      table.do({ type: 'use-real-dice', on: false }, ana);
      expect([calls(), rollers()]).toEqual([[false, true], ['Hero A']]);
    });

    ofPlans('is withdrawn from an attacker who falls', () => {
      const { table, ana, fell } = heroes();
      table.do({ type: 'allow-real-dice', on: true });
      table.do({ type: 'use-real-dice', on: true }, ana);
      table.do({ type: 'start-fight' });
      table.plan('Hero A', { at: 'Foe 1' });
      table.next();
      expect(table.seatView(ana).prompts).toHaveLength(1);
      fell('Hero A');
      expect(table.seatView(ana).prompts).toEqual([]);
    });
  });
}
