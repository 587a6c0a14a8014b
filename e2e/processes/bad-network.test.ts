import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '@dodeca/dice';
import { GroupTally, oneOf, wanderingMove } from '@dodeca/engine/testing';
import { expect, test } from 'vitest';
import {
  dodeca,
  party,
  provokeReaction,
  until,
  visit,
  type Visitor,
  watched,
} from './testing/party.ts';
import { wire } from './testing/wire.ts';

/** Loses some of the messages that come, and doubles some in each direction. */
function garble({ socket }: Visitor, fate: () => 'lost' | 'doubled' | 'sound') {
  for (const name of ['update', 'seat'] as const) {
    const listeners = [...socket.listeners(name)] as ((...message: unknown[]) => void)[];
    socket.off(name).on(name, (...message: unknown[]) => {
      const copies = { lost: 0, sound: 1, doubled: 2 }[fate()];
      for (let copy = 0; copy < copies; copy++)
        for (const listener of listeners) listener(...message);
    });
  }
  const emit = socket.emit.bind(socket) as (...message: unknown[]) => typeof socket;
  socket.emit = (...message: unknown[]) => (
    fate() === 'doubled' && emit(...message),
    emit(...message)
  );
}

test.each([1, 2])(
  'promise 5: after drops, delays, duplicates and reconnects, every view equals a fresh one (%i)',
  async (seed) => {
    const [roll, luck] = [seededDice(seed), seededDice(seed + 50)];
    const server = await dodeca().start();
    const wires = [await wire(server.port), await wire(server.port)] as const;
    const { gm, ana, ben, everyone } = await party(server, wires[0].origin, wires[1].origin);
    await provokeReaction(gm);

    let stormy = true;
    const seen = { lost: 0, doubled: 0, sound: 0, cuts: 0, reactions: 0, rewinds: 0 };
    for (const each of wires) each.delay = () => (stormy && luck(8) === 1 ? luck(15) : 0);
    for (const visitor of everyone) {
      garble(visitor, () => {
        const fate =
          (stormy && ({ 1: 'lost', 2: 'doubled', 3: 'doubled' } as const)[luck(25)]) || 'sound';
        seen[fate]++;
        return fate;
      });
    }

    const tally = new GroupTally();
    const lacksSome = () => seen.rewinds < 2 || seen.reactions === 0 || tally.lacking.length > 0;
    for (let turn = 0; turn < 150 || lacksSome(); turn++) {
      const table = watched(gm, [ana, ben]);
      const move = wanderingMove(table, roll, (creature) => ({
        type: 'hurt',
        creature,
        amount: roll(4),
      }));
      const reaction = gm.seat.prompts.find(({ habit }) => habit);
      const command = reaction
        ? ({
            type: 'answer',
            prompt: reaction.id,
            option: oneOf(reaction.options, roll)!.id,
          } as const)
        : turn % 30 === 29
          ? ({ type: 'rewind', action: table.actions[0] ?? 'none' } as const)
          : move.command;
      const sender =
        (command === move.command && [ana, ben].find(({ seat }) => seat.id === move.seat)) || gm;
      const answer = sender.send(command);
      if (luck(15) === 1) {
        await sleep(luck(4) - 1);
        oneOf(wires, luck)!.cut();
        seen.cuts++;
      }
      if (!(await answer).ok) await gm.say('Hm');
      else if (reaction) seen.reactions++;
      else if (command.type === 'rewind') seen.rewinds++;
      tally.add(command, gm.seat);
    }
    expect(Object.entries({ ...seen, ...tally.counts }).filter(([, count]) => count === 0)).toEqual(
      [],
    );

    // A lost message is noticed when the next one comes.
    stormy = false;
    await gm.say('Is everyone there?', { to: [ana.seat.id, ben.seat.id] });
    await gm.must({ type: 'rename-table', name: 'Calm' });
    await gm.must({ type: 'save-rolls', rolls: [{ name: 'd6', formula: 'd6' }] });
    await until(() =>
      everyone.every(({ table, seen }) => table.name === 'Calm' && seen.status.is === 'live'),
    );
    for (const visitor of everyone) {
      await until(() => visitor.caughtUp().catch(() => false));
      const fresh = await visit(server.origin, visitor.pass).is('live');
      const { entries } = fresh.seen.feed;
      await expect
        .poll(
          () => [
            visitor.table,
            visitor.seen.seat,
            visitor.seen.feed.entries.slice(-entries.length),
          ],
          { timeout: 20_000 },
        )
        .toEqual([fresh.table, fresh.seen.seat, entries]);
    }
  },
);
