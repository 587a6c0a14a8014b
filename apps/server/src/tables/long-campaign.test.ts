import { FORMAT } from '@dodeca/engine';
import { LIMITS } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import { rowsOf } from './feed.ts';

const EVENTS = 50_000;
const PER_COMMIT = 25;

test('with 50,000 events, joining gets a view and one page, and scrolling back shows each entry once', async () => {
  const { host, gm, ana } = await gathering();
  const { table } = gm.pass;
  await gm.say('An opening word');
  const [said] = (await host.store.commitsAfter(table, 0)).at(-1)!.events;
  const head = await host.store.headAt(table, Date.now());
  const commits = Array.from({ length: EVENTS / PER_COMMIT }, (_, n) => {
    const entry = { id: `old-${n}`, action: null, at: 0, line: [`Line ${n}`] };
    const feed = rowsOf([{ channel: n % 7 === 0 ? `private:${ana.seat.id}` : 'party', entry }]);
    return {
      sender: 'server',
      commandId: `old-${n}`,
      at: 0,
      format: FORMAT,
      rulesFormat: 1,
      events: Array(PER_COMMIT).fill(said),
      feed,
    };
  });
  await host.store.append(table, head, commits);
  await host.restart(gm);

  const fresh = await host.visit(ana.pass).is('live');
  expect([
    fresh.lines.length,
    fresh.frames.filter((frame) => !frame.startsWith('["presence"')).length,
  ]).toEqual([LIMITS.feedPage, 1]);
  while (fresh.seen.feed.more) await fresh.loadOlder();
  expect(fresh.lines.filter((line) => line.startsWith('Line'))).toEqual(
    commits.map((_, n) => `Line ${n}`),
  );
});

test('an attack’s events stay under 2 kB', async () => {
  const { host, gm } = await gathering();
  await gm.must({ type: 'start-fight' });
  await gm.must({
    type: 'plan',
    round: 1,
    creatures: [gm.id('Wren')],
    targets: [gm.id('Goblin 1')],
  });
  host.dice.faces = [12, 11, 10, 10, 10, 1, 1, 6];
  await gm.must({ type: 'next', step: gm.desk.step });
  const { events } = (await host.store.commitsAfter(gm.pass.table, 0)).at(-1)!;
  expect(gm.lines.at(-1)).toMatch(/^Wren hits Goblin 1/);
  expect(Buffer.byteLength(JSON.stringify(events))).toBeLessThan(2000);
});
