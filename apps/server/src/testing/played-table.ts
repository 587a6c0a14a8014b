import { crazyDungeon } from '@dodeca/crazy-dungeon';
import { seededDice } from '@dodeca/dice';
import { enterSeat, perform, type RuleSet } from '@dodeca/engine';
import { GroupTally, oneOf, TestTable, wanderingMove } from '@dodeca/engine/testing';
import { xDice } from '@dodeca/x-dice';
import { hashKey } from '../secrets.ts';
import { commitOf } from '../tables/log.ts';
import { Host } from './host.ts';
import { Visitor } from './visitor.ts';

/** A game that bots have played, with talk, rewinds and a party that splits, stored at a host as if it had been played there. */
export async function playedTable(host: Host, seed: number, turns: number) {
  const rules: RuleSet = seed % 2 === 0 ? crazyDungeon : xDice;
  const game = new TestTable(rules, seed);
  const seats = [game.gm, game.seat('Ana'), game.seat('Ben')];
  const roll = seededDice(seed);
  const kinds = new Set<string>();
  const tally = new GroupTally();
  for (let turn = 0; turn < turns || (tally.lacking[0] && turn < 3 * turns); turn++) {
    const { seat, command } = wanderingMove(game, roll, (creature) => ({
      type: 'hurt',
      creature,
      amount: roll(8),
    }));
    if (game.try(command, seat).ok) kinds.add(command.type);
    tally.add(command, game.seatView());
    const earlier = turn % 50 === 49 ? game.state.history.done.at(-6) : undefined;
    if (earlier && game.try({ type: 'rewind', action: earlier.action }).ok) kinds.add('rewind');
    if (roll(10) > 1) continue;
    game.do(
      {
        type: 'say',
        text: oneOf(
          ['Look [[1d6]]', '/w Ana psst', '/w Ben psst', '/gmroll 1d20', '/br 2d6'],
          roll,
        )!,
      },
      oneOf(seats, roll),
    );
  }
  const decisions = [...game.decisions];
  for (const seat of seats) {
    const { state } = decisions.at(-1)!;
    const key = { keyHash: hashKey(seat) };
    const moved = perform(
      rules,
      state,
      enterSeat({ seat: state.room.seats[seat]!, way: 'moved', key }),
      host.env,
    );
    if (moved.ok) decisions.push(moved);
  }
  const table = host.env.id();
  await host.store.append(
    table,
    0,
    decisions.map((decision) => commitOf(decision, null, host)),
  );
  const visitors = await Promise.all(
    [...seats, game.state.room.links.spectator].map((key) => host.visit({ table, key }).is('live')),
  );
  return {
    rules,
    decisions,
    kinds,
    tally,
    visitors: visitors as [Visitor, Visitor, Visitor, Visitor],
  };
}
