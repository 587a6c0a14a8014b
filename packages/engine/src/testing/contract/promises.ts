import { seededDice } from '@dodeca/dice';
import { type Command, diff } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { fold } from '../../assembly/fold.ts';
import { readEvents, readSnapshot } from '../../formats/versions.ts';
import { phasesBetween } from '../../game/fight/view.ts';
import { EMPTY_TABLE } from '../../kernel/state.ts';
import { botMove, oneOf } from '../bot.ts';
import { taggedEnvironment } from '../environment.ts';
import { TestTable } from '../test-table.ts';
import { isPlanned, seedsOf, stepsSince, type Subject } from './subject.ts';

const REVERSALS = ['undo', 'redo', 'rewind', 'correct'];
const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const chanceFor = (turn: number, tag = 't') => taggedEnvironment(`${tag}${turn}`, seededDice(turn));

export function promises(subject: Pick<Subject, 'rules' | 'ruleMoves' | 'seeds'>) {
  const { rules, ruleMoves } = subject;
  const seeds = seedsOf(subject);

  function newTable() {
    const table = new TestTable(rules);
    return { table, players: [table.seat('Ana'), table.seat('Ben')] };
  }

  /** Plays a bot's game, and calls `after` with each command that was accepted. */
  function play(table: TestTable, seed: number, turns: number, after: (command: Command) => void) {
    const roll = seededDice(seed);
    for (let turn = 0; turn < turns; turn++) {
      const { seat, command, legal } = botMove(table, roll, ruleMoves);
      const answer = table.try(command, seat, chanceFor(turn));
      if (legal) expect(answer, JSON.stringify(command)).toEqual({ ok: true });
      if (answer.ok) after(command);
    }
  }

  describe('promise 3: a restart changes nothing', () => {
    test.each(seeds)(
      'a game rebuilt from its snapshot after every command stays equal (%i)',
      (seed) => {
        const [{ table }, { table: twin }] = [newTable(), newTable()];
        const roll = seededDice(seed);
        for (let turn = 0; turn < 200; turn++) {
          const { seat, command } = botMove(table, roll, ruleMoves);
          const answer = table.try(command, seat, chanceFor(turn));
          expect(twin.try(command, seat, chanceFor(turn))).toEqual(answer);
          twin.state = readSnapshot(stored(twin.state))!;
        }
        expect(twin.state).toEqual(table.state);
        expect(twin.feed).toEqual(table.feed);
      },
    );

    test.each(seeds)('the stored log alone, folded again, gives the same table (%i)', (seed) => {
      const { table } = newTable();
      const seen = new Set<string>();
      play(table, seed, 600, ({ type }) => seen.add(type));
      const log = stored(table.log).map(readEvents);
      expect(log.reduce((state, commit) => fold(rules, state, commit), EMPTY_TABLE)).toEqual(
        stored(table.state),
      );
      expect([...seen]).toEqual(
        expect.arrayContaining([
          'next',
          'answer',
          'undo',
          'rewind',
          'redo',
          'correct',
          'take-back',
        ]),
      );
    });
  });

  test.each(seeds)('undo gives the game back exactly, and so do redo and rewind (%i)', (seed) => {
    const { table } = newTable();
    const before = new Map<string, unknown>();
    let last = table.state;
    let checked = 0;
    play(table, seed, 200, ({ type }) => {
      const { game } = table.state;
      const added = stepsSince(last, table.state);
      if (REVERSALS.includes(type) || type === 'take-back') before.clear();
      else if (added.length === 1 && type !== 'answer' && type !== 'abandon') {
        const kept = table.state;
        before.set(added[0]!.action, last.game);
        const [first, then] =
          [...before].find(([, at]) => !Object.keys((at as typeof game).procedures).length) ?? [];
        for (const [command, expected] of [
          [{ type: 'undo', action: added[0]!.action }, last.game],
          ...(first ? [[{ type: 'rewind', action: first }, then]] : []),
        ] as [Command & { action: string }, unknown][]) {
          table.do(command);
          expect(table.state.game).toEqual(expected);
          table.do({ type: 'redo', action: command.action });
          expect(table.state.game).toEqual(game);
          table.state = kept;
          checked++;
        }
      }
      last = table.state;
    });
    expect(checked).toBeGreaterThan(100);
  });

  test.each(seeds)('promise 4: secrets do not affect what players are sent (%i)', (seed) => {
    const [{ table: open, players }, { table: sly }] = [newTable(), newTable()];
    const [roll, slyRoll] = [seededDice(seed), seededDice(seed + 100)];
    const seen = (table: TestTable) =>
      [table.view('party'), ...players.map((seat) => table.seatView(seat))] as const;
    let [secrets, count] = [0, 0];
    const secretly = (command: Command) => {
      if (sly.try(command, sly.gm, chanceFor(count++, 'secret')).ok) secrets++;
    };

    function scheme() {
      const lurking = Object.keys(sly.state.game.creatures).filter((id) => id.startsWith('secret'));
      const creature = oneOf(lurking, slyRoll) ?? 'nobody';
      const words = sly
        .seatView()
        .controls[creature]?.options.find(({ takes }) => takes === 'words');
      const creatures = [creature];
      secretly(
        oneOf<Command>(
          [
            {
              type: 'place',
              monster: oneOf(rules.bestiary(rules.newWorld), slyRoll)!.id,
              count: 1,
              hidden: true,
            },
            { type: 'move', creature, to: [slyRoll(20), slyRoll(12)] },
            { type: 'rules', command: ruleMoves(creature, slyRoll) },
            !isPlanned({ rules })
              ? { type: 'set-initiative', creatures, initiative: slyRoll(20) }
              : {
                  type: 'plan',
                  round: sly.round,
                  creatures,
                  action: words?.id ?? 'wait',
                  words: 'lurks',
                },
            { type: 'set-fighting', creatures, on: slyRoll(2) === 1 },
            { type: 'remove', creatures },
          ],
          slyRoll,
        )!,
      );
      if (sly.lastAction.startsWith('secret') && slyRoll(6) === 1) {
        secretly({ type: 'undo', action: sly.lastAction });
      }
    }

    open.do({ type: 'add-hero', hero: rules.heroes[0]!.id });
    sly.do({ type: 'add-hero', hero: rules.heroes[0]!.id });
    for (let turn = 0; turn < 200; turn++) {
      const { seat, command } = botMove(open, roll, ruleMoves);
      // What these take back differs between the games, and that is no secret from the GM.
      if (REVERSALS.includes(command.type)) continue;
      // Hidden creatures make room for each other, so this one would be a secret of both games.
      if (command.type === 'place' && command.hidden) continue;
      const before = [seen(open), seen(sly)] as const;
      scheme();
      while (command.type === 'next' && sly.view('gm').fight?.next?.startsWith('secret')) {
        secretly({ type: 'next', step: sly.state.pending.step });
      }
      expect(JSON.stringify(seen(sly))).toBe(JSON.stringify(before[1]));

      const sent = [open, sly].map((table, index) => {
        const own =
          command.type === 'next' ? { ...command, step: table.state.pending.step } : command;
        const answer = table.try(own, seat, chanceFor(turn));
        const [was, now] = [before[index]!, seen(table)];
        const patches = now.map((view, part) => diff(was[part], view));
        const phases = phasesBetween(was[0].fight, now[0].fight);
        return JSON.stringify([
          seat === table.gm || answer,
          patches,
          phases,
          table.feed.party.slice(-5),
        ]);
      });
      expect(sent[1], JSON.stringify(command)).toBe(sent[0]);
    }
    expect(secrets).toBeGreaterThan(50);
  });
}
