import { describe, expect, test } from 'vitest';
import { deadlinesOf } from '../../game/deadlines.ts';
import { PHASE_BEAT_MS } from '../../game/fight/auto-play.ts';
import { skirmish, type Subject } from './subject.ts';

export function phases(subject: Subject) {
  /** The foes have their orders, for one phase. Hero A has no plan yet. */
  function planning() {
    const scene = skirmish(subject, 3);
    const { table, foes } = scene;
    table.do({ type: 'start-fight' });
    table.plan('Hero B', { action: 'wait' });
    table.plan(foes, { at: 'spread' });
    const command = () => ({ type: 'play-phase', step: table.state.pending.step }) as const;
    /** As the server's timer does. */
    const beat = () => deadlinesOf(table.state).some((due) => table.try(due.command, null).ok);
    return {
      ...scene,
      command,
      beat,
      press: () => table.do(command()),
      playOn() {
        while (beat());
      },
      acted: () =>
        Object.keys(table.state.game.fight!.actedIn).map(
          (id) => table.state.game.creatures[id]!.name,
        ),
      isPlaying: () => table.seatView().gm!.playingPhase,
    };
  }

  function ready() {
    const scene = planning();
    scene.table.plan('Hero A', { action: 'wait' });
    return scene;
  }

  describe('a whole phase', () => {
    test('is played a turn at a time, each with its own undo, and the round is not ended', () => {
      const { table, foes, press, beat, playOn, acted, isPlaying } = ready();
      const before = table.state.history.done.length;
      press();
      beat();
      expect([acted(), table.state.pending.dueAt]).toEqual([['Foe 1'], PHASE_BEAT_MS]);
      playOn();
      expect([acted(), table.round, isPlaying()]).toEqual([foes, 1, false]);
      expect(table.state.history.done).toHaveLength(before + foes.length);
    });

    test('waits for a missing plan, and is then the earliest that anyone acts in', () => {
      const { table, press, playOn, acted, isPlaying } = planning();
      press();
      playOn();
      expect([acted(), isPlaying()]).toEqual([[], true]);
      table.plan('Hero A', { at: 'nearest' });
      const { phases: order, actors } = table.view('gm').fight!;
      const first = order.map(({ id }) => actors[id]!).find((ids) => ids.length > 0)!;
      playOn();
      const standing = (id: string) => table.view('gm').creatures[id]!.footing === 'standing';
      expect(acted().map((name) => table.id(name))).toEqual(first.filter(standing));
      expect(isPlaying()).toBe(false);
    });

    test('is played once for two presses, whenever the second arrives', () => {
      const { table, command, playOn } = ready();
      const first = command();
      table.do(first);
      for (const second of [first, command()])
        expect(table.try(second)).toMatchObject({ code: 'stale' });
      playOn();
      expect(table.try(first)).toMatchObject({ code: 'stale' });
      expect(table.try(command())).toMatchObject({ reason: 'No turn is left to play.' });
    });

    test('waits for an answer, and then goes on', () => {
      const { table, foes, fell, press, playOn, acted } = ready();
      table.plan('Foe 2', { at: 'Hero B' });
      table.plan(['Foe 1', 'Foe 3'], { at: 'Hero A' });
      fell('Hero B');
      press();
      playOn();
      expect(acted()).toEqual(['Foe 1']);
      table.answer('Hero A');
      playOn();
      expect(acted()).toEqual(foes);
    });

    test('asks once for all the foes whose target has fallen, if the GM likes', () => {
      const { table, foes, fell, press, playOn, acted } = ready();
      table.plan(foes, { at: 'Hero B' });
      fell('Hero B');
      press();
      playOn();
      const { game } = table.state;
      table.answer('Nearest, for all 3');
      const { combatants } = table.view('gm').fight!;
      expect(combatants[table.id('Foe 3')]!.plan!.targets).toEqual([table.id('Hero A')]);
      table.do({ type: 'undo', action: table.lastAction });
      expect(table.state.game.fight!.combatants).toEqual(game.fight!.combatants);
      press();
      playOn();
      table.answer('Nearest, for all 3');
      playOn();
      expect(acted()).toEqual(foes);
    });

    function awaitingDice() {
      const scene = planning();
      const { table, ana, foes } = scene;
      table.do({ type: 'allow-real-dice', on: true });
      table.do({ type: 'use-real-dice', on: true }, ana);
      table.plan(foes, { action: 'wait' });
      table.plan('Hero A', { at: 'Foe 1' });
      scene.press();
      scene.playOn();
      return scene;
    }

    test('stops when the GM drops a turn that waits for real dice, rather than ask again', () => {
      const { table, beat, isPlaying } = awaitingDice();
      table.do({ type: 'abandon', prompt: table.seatView().prompts[0]!.id });
      expect([isPlaying(), beat()]).toEqual([false, false]);
    });

    test('waits for real dice, and then goes on', () => {
      const { table, acted, isPlaying } = awaitingDice();
      expect([acted(), isPlaying()]).toEqual([[], true]);
      while (table.seatView().prompts.length > 0) table.answer('Let Dodeca roll');
      expect([acted(), isPlaying()]).toEqual([['Hero A'], false]);
    });

    test.each(['undo', 'auto-play', 'end-fight'] as const)('is stopped by %s', (type) => {
      const { table, press, beat, isPlaying } = ready();
      press();
      beat();
      const commands = {
        undo: { type: 'undo', action: table.lastAction },
        'auto-play': { type: 'auto-play', on: false },
        'end-fight': { type: 'end-fight' },
      } as const;
      table.do(commands[type]);
      expect([isPlaying(), beat()]).toEqual([false, false]);
    });
  });
}
