// The promises, kept by a party that splits and rejoins.
import { seededDice } from '@dodeca/dice';
import { applyPatches, type Command, diff } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { decide } from '../../assembly/decide.ts';
import { readSnapshot } from '../../formats/versions.ts';
import { gamesIn, leftBehind } from '../../history/conflicts.ts';
import { copyOf } from '../../kernel/events.ts';
import { groupIds, groupIn, isHero, PARTY } from '../../kernel/groups.ts';
import { readersAt, SPECTATORS } from '../../kernel/readers.ts';
import type { TableState } from '../../kernel/state.ts';
import { seatViewer } from '../../views/seat-view.ts';
import { tableViewer } from '../../views/table-view.ts';
import { botMove, type Move, type Watched } from '../bot.ts';
import { taggedEnvironment } from '../environment.ts';
import { refolded } from '../refolded.ts';
import type { TestTable } from '../test-table.ts';
import { cellar, GroupTally, wanderingMove } from '../wandering.ts';
import { isPlanned, seedsOf, skirmish, stepsSince, type Subject } from './subject.ts';

const chanceFor = (turn: number, tag = 't') => taggedEnvironment(`${tag}${turn}`, seededDice(turn));

const heroesIn = ({ game }: TableState) =>
  Object.values(game.creatures)
    .filter(isHero)
    .map(({ id }) => id)
    .sort()
    .join();

export function apart(subject: Subject) {
  const { rules, ruleMoves } = subject;

  /** Plays until all that the tally counts has happened, and calls `after` with each accepted move. */
  function wander(
    table: TestTable,
    seed: number,
    turns: number,
    after: (command: Command, before: TableState, again: () => unknown) => void,
  ) {
    const [roll, tally] = [seededDice(seed), new GroupTally()];
    for (let turn = 0; turn < turns || (tally.lacking[0] && turn < 600); turn++) {
      const [before, { seat, command }] = [table.state, wanderingMove(table, roll, ruleMoves)];
      const send = () => table.try(command, seat, chanceFor(turn));
      if (!send().ok) continue;
      tally.add(command, table.seatView());
      after(command, before, send);
    }
    expect(tally.lacking).toEqual([]);
  }

  function faultsOf({ game, pending }: TableState): string[] {
    const groups = groupIds(game).map((id) => groupIn(game, id));
    const doubled = (all: string[]) => all.filter((each, index) => all.indexOf(each) !== index);
    const waiting = groups.flatMap(({ procedures }) => Object.keys(procedures));
    const asking = Object.values(pending.prompts).map(({ action }) => action);
    const fighting = groups.flatMap(({ fight }) => Object.keys(fight?.combatants ?? {}));
    const placed = Object.values(game.scenes).flatMap(({ tokens }) => Object.keys(tokens));
    return [
      ...(leftBehind(game) > 0 ? ['someone is in another scene than their group'] : []),
      ...doubled(fighting.filter((id) => id in game.creatures)).map((id) => `${id} fights twice`),
      ...doubled(placed).map((id) => `${id} has two tokens`),
      ...waiting.filter((id) => !asking.includes(id)).map((id) => `${id} waits and asks nobody`),
      ...asking.filter((id) => !waiting.includes(id)).map((id) => `${id} asks and does not wait`),
      ...gamesIn(rules, game).flatMap(({ creatures }) =>
        doubled(Object.values(creatures).flatMap(({ name, hidden }) => (hidden ? [] : name))).map(
          (name) => `two are called ${name}`,
        ),
      ),
    ];
  }

  describe('a party that splits and rejoins', () => {
    const seeds = seedsOf(subject, 1);

    test.each(seeds)('stays sound, and comes back from its log or a snapshot (%i)', (seed) => {
      const { table } = skirmish(subject);
      wander(table, seed, 300, (command, before, again) => {
        const { state } = table;
        expect(faultsOf(state), JSON.stringify(command)).toEqual([]);
        if (state.history.steps % 5 > 0) return;
        table.state = readSnapshot(copyOf(before))!;
        again();
        expect(diff(state, table.state), JSON.stringify(command)).toEqual([]);
        table.log.pop();
      });
      expect(refolded(table)).toEqual(copyOf(table.state));
    });

    test.each(seeds)('undoes and redoes each action exactly (%i)', (seed) => {
      const { table } = skirmish(subject);
      wander(table, seed, 200, (command, before) => {
        const { state } = table;
        const [step, second] = stepsSince(before, state);
        const isWhole = !['redo', 'correct', 'answer', 'abandon'].includes(command.type);
        if (!step || second || !isWhole) return;
        table.do({ type: 'undo', action: step.action });
        expect(diff(table.state.game, before.game), JSON.stringify(command)).toEqual([]);
        expect(table.try({ type: 'redo', action: step.action }), JSON.stringify(command)).toEqual({
          ok: true,
        });
        expect(diff(table.state.game, state.game), JSON.stringify(command)).toEqual([]);
        table.state = state;
      });
    });

    test.each(seeds)('has kept views that equal fresh ones (%i)', (seed) => {
      const { table } = skirmish(subject);
      const viewersOf = (state: TableState, ruleSet = rules) => [
        ...['gm', ...readersAt(state.room)].map((each) => tableViewer(ruleSet, each, state)),
        ...Object.keys(state.room.seats).map((seat) => seatViewer(ruleSet, seat, state)),
      ];
      const viewers = viewersOf(table.state);
      let held = copyOf(viewers.map(({ view }) => view));
      wander(table, seed, 120, (command) => {
        const { state, changes } = table.decisions.at(-1)!;
        held = viewers.map((each, at) =>
          applyPatches(held[at], copyOf(each.step(state, changes)))!,
        );
        const copy = { ...state, game: copyOf(state.game) };
        const fresh = viewersOf(copy, { ...rules, worldFor: undefined }).map(({ view }) => view);
        expect(diff({ ...held }, { ...fresh }), JSON.stringify(command)).toEqual([]);
      });
    });

    test.each(seeds.flatMap((seed) => [[seed, true] as const, [seed, false] as const]))(
      'promise 4: one group is sent the same whatever another does (%i, it stayed: %s)',
      (seed, stayed) => {
        const twins = [skirmish(subject), skirmish(subject)] as const;
        const [{ table: calm, ana, ben }, { table: busy }] = twins;
        const [watcher, other] = stayed ? [ana, ben] : [ben, ana];
        for (const { table } of twins) {
          table.do(cellar(seed));
          const scene = table.view('gm').scene!.id;
          table.do({ type: 'bring-party', scene, creatures: [table.id('Hero B')] });
        }
        const [own, theirs] = groupIds(calm.state.game).sort((a) =>
          (a === PARTY) === stayed ? -1 : 1,
        ) as [string, string];
        for (const { table } of twins) table.do({ type: 'lead-spectators', group: own });

        /** The bot moves for the GM and one player, in the group that the GM has turned to. */
        function moveIn(table: TestTable, group: string, player: string, roll = rolls[0]): Move {
          table.try({ type: 'turn-to', group }, table.gm, chanceFor(0, 'turn'));
          const { seats, ...view } = table.view('gm');
          const watched: Watched = {
            gm: table.gm,
            round: table.round,
            actions: table.actions.filter((action) => /^(t|secret)\d/.test(action)),
            seatView: (seat) => table.seatView(seat),
            view: () => ({
              ...view,
              seats: { [table.gm]: seats[table.gm]!, [player]: seats[player]! },
            }),
          };
          const move = botMove(watched, roll, ruleMoves);
          // Who the heroes are is no secret: no two at a table share a name or a colour.
          const tried = decide(rules, table.state, move.seat, move.command, chanceFor(0, 'tried'));
          const keepsHeroes = !tried.ok || heroesIn(tried.state) === heroesIn(table.state);
          return keepsHeroes || move.command.type === 'add-hero'
            ? move
            : moveIn(table, group, player, roll);
        }
        const sentTo = (table: TestTable) =>
          [watcher, SPECTATORS].map((each) => [
            table.view(each),
            table.seatView(watcher),
            table.heardBy(each).slice(-4),
          ]);

        const rolls = [seededDice(seed), seededDice(seed + 100)] as const;
        const done = new Set<string>();
        for (let turn = 0; turn < 150; turn++) {
          const secret = moveIn(busy, theirs, other, rolls[1]);
          if (busy.try(secret.command, secret.seat, chanceFor(turn, 'secret')).ok)
            done.add(secret.command.type);
          if (secret.command.type === 'add-hero') {
            calm.try({ type: 'turn-to', group: theirs }, calm.gm, chanceFor(0, 'turn'));
            calm.try(secret.command, secret.seat, chanceFor(turn, 'secret'));
          }
          expect(diff({ ...sentTo(calm) }, { ...sentTo(busy) }), JSON.stringify(secret)).toEqual(
            [],
          );

          const { seat, command } = moveIn(calm, own, watcher);
          busy.try({ type: 'turn-to', group: own }, busy.gm, chanceFor(0, 'turn'));
          const [answer, twin] = [calm, busy].map((table) =>
            table.try(command, seat, chanceFor(turn)),
          );
          if (seat === watcher) expect(twin, JSON.stringify(command)).toEqual(answer);
          expect(JSON.stringify(sentTo(busy), null, 1), JSON.stringify(command)).toBe(
            JSON.stringify(sentTo(calm), null, 1),
          );
        }
        expect([...done]).toEqual(
          expect.arrayContaining([isPlanned(subject) ? 'plan' : 'set-initiative', 'next']),
        );
      },
    );
  });
}
