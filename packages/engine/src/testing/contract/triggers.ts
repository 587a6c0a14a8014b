import type { CommandOf, TriggerEffect } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { cellars } from '../cellars.ts';
import type { Subject } from './subject.ts';

export function triggers(subject: Subject) {
  const { type: _, creatures: __, ...terms } = subject.ask([]) as Record<string, unknown>;

  /** Across the west room, from 6 to 7. */
  const pit = (scene: string, effects: TriggerEffect[]): CommandOf<'set-trigger'> => ({
    type: 'set-trigger',
    scene,
    trigger: 'pit',
    name: 'Pit',
    outline: [
      [6, 2],
      [7, 2],
      [7, 9],
      [6, 9],
    ],
    repeats: false,
    effects,
  });

  describe('a trigger', () => {
    test('tells, pauses, asks and reveals; the GM’s undo takes it all back, and no player can', () => {
      const { table, ana, ben, a, cellar, walk, placeOf } = cellars(subject);
      table.do({ type: 'place', monster: subject.monster, count: 1, at: [7, 8], hidden: true });
      const creatures = Object.keys(table.view('gm').tokens).slice(-1);
      table.do(
        pit(cellar, [
          { kind: 'tell', words: 'Spikes below' },
          { kind: 'pause' },
          { kind: 'roll', who: 'group', terms },
          { kind: 'reveal', creatures },
        ]),
      );
      const { game } = table.state;
      walk([7, 5]);
      const action = table.lastAction;
      const { paused, tokens } = table.view('party');
      expect([placeOf(a), paused, tokens[creatures[0]!]]).toEqual([['Cellar', 6, 5], 'gm', [7, 8]]);
      expect([table.seatView(ana).takeBack, table.seatView(ben).prompts.length]).toEqual([null, 1]);
      table.answer('roll', [], ana);
      const heard = [table.view('party'), table.seatView(ana), table.feed.party];
      expect(JSON.stringify(heard)).not.toMatch(/\bpit\b|spikes|trigger|sprung/i);

      table.do({ type: 'undo', action });
      expect([table.state.game, table.view('party').paused]).toEqual([game, undefined]);
    });

    test('asks nobody who cannot roll, and does not fail the move for that', () => {
      const { table, ana, ben, cellar, walk, fell } = cellars(subject);
      fell('Hero B');
      const { length } = table.seatView(ben).prompts;
      table.do(pit(cellar, [{ kind: 'roll', who: 'group', terms }]));
      walk([7, 5]);
      expect([ana, ben].map((seat) => table.seatView(seat).prompts.length)).toEqual([1, length]);
    });

    test('is not saved with a roll that the rules do not know', () => {
      const { table, cellar } = cellars(subject);
      const command = pit(cellar, [{ kind: 'roll', who: 'hero', terms: { check: 'juggling' } }]);
      expect(table.try(command)).toMatchObject({ code: 'malformed' });
    });

    test('changes nothing that a player has as it is drawn, disarmed, deleted or undone', () => {
      const { table, ana, cellar: scene, walk } = cellars(subject);
      walk([3, 7]);
      const had = () => [table.view('party'), table.seatView(ana), table.feed.party.length];
      const before = had();
      table.do(pit(scene, [{ kind: 'pause' }]));
      expect(had()).toEqual(before);
      table.do({ type: 'arm-trigger', scene, trigger: 'pit', on: false });
      table.do({ type: 'remove-trigger', scene, trigger: 'pit' });
      table.do({ type: 'undo', action: table.lastAction });
      expect(had()).toEqual(before);
    });
  });
}
