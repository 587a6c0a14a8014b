import { CACHE_FORMAT } from '@dodeca/engine';
import { type Pass, undoneActions } from '@dodeca/protocol';
import { expect, test, vi } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';

async function pastOf({ api }: Host, passes: Pass[], creature: string) {
  const looks = passes.flatMap((pass) => [
    api.outline(pass),
    api.timeline(pass, 0),
    api.recap(pass),
    api.ledger(pass, creature, 'hp'),
  ]);
  return (await Promise.all(looks)).map((reply) => bodyOf<unknown>(reply));
}

/** A round with a correction, moves that share a commit to the database, an undo and a secret. */
async function played(host = new Host()) {
  const all = await gathering(host);
  const { gm, ana, hurt } = all;
  const [wren, goblin] = [gm.id('Wren'), gm.id('Goblin 1')];
  await Promise.all(
    [1, 2, 3].map((x) => ana.must({ type: 'move', creature: wren, to: [8 + x, 7] })),
  );
  await gm.must({ type: 'place', monster: 'ghoul', count: 1, hidden: true });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'plan', round: 1, creatures: [wren], targets: [goblin] });
  await gm.must({ type: 'next', step: gm.desk.step });
  const modifiers = [{ creature: wren, name: 'Luck', amount: 9, on: 'attack' }];
  await gm.must({ type: 'correct', action: gm.desk.correction!.action, modifiers });
  await hurt('Wren', 25);
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  return { ...all, past: (at = host) => pastOf(at, [gm.pass, ana.pass], wren) };
}

test('after a restart the past is read from what play stored, and is what the log alone gives', async () => {
  const { host, gm, everyone, past } = await played();
  await host.restart(...everyone);
  const read = vi.spyOn(host.store, 'feedBetween');
  const stored = await past();
  // Only the opening is read, which no table in memory saw happen.
  expect(read.mock.calls).toEqual([[gm.pass.table, 0, 1]]);

  const [{ head }] = await host.store.summariesAfter(gm.pass.table, CACHE_FORMAT, 1);
  await host.store.saveSummaries(gm.pass.table, { head, format: CACHE_FORMAT + 1, list: [] });
  await host.restart(...everyone);
  expect(await past()).toEqual(stored);
});

test('another node follows a rewind and its redo, and both have the same past', async () => {
  const { host, gm, hurt, past } = await played();
  const other = await new Host(host.dataDir).start({}, 'tool');
  const there = await other.visit(gm.pass).is('live');
  const [now, undone] = [gm.table, undoneActions(gm.seen.feed.entries)];
  bodyOf(await host.api.rewind(gm.pass, 4));
  await gm.caughtUp();
  // It learns that it is behind when it is refused.
  await there.must({ type: 'redo', action: gm.desk.redo!.action });
  expect([there.table, undoneActions(there.seen.feed.entries)]).toEqual([now, undone]);

  await gm.say('Back again');
  await hurt('Brogg', 1);
  await there.say('So we are');
  await gm.send({ type: 'undo', action: 'nothing' });
  expect(await past(other)).toEqual(await past());
});
