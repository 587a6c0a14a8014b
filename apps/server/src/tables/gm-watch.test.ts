import { newId } from '@dodeca/client';
import type { Command, Pass } from '@dodeca/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { skipPostgres, startPostgres } from '../../../../packages/store/src/testing/postgres.ts';
import { fastClock } from '../testing/fast-clock.ts';
import { gathering, Host } from '../testing/host.ts';
import { until, type Visitor } from '../testing/visitor.ts';

const DAYS = 3 * 86_400_000;

const step = (ana: Visitor) => {
  const creature = ana.id('Wren');
  const [x, y] = ana.table.tokens[creature]!;
  return ana.send({ type: 'move', creature, to: [x + 1, y] });
};

const overHttp = (host: Host, { table, key }: Pass, command: Command) =>
  fetch(`${host.origin}/api/tables/${table}/commands`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify({ id: newId(), command }),
  }).then((answer) => answer.text());

async function leave(gm: Visitor, ana: Visitor) {
  const { id } = gm.seat;
  gm.close();
  await until(() => !ana.seen.presence.seats.includes(id));
}

/** Everyone has gone home, and the server is started again three days later. */
async function daysLater({ host, everyone }: Awaited<ReturnType<typeof gathering>>) {
  for (const visitor of everyone) visitor.close();
  await host.stop();
  host.env.now = () => Date.now() + DAYS;
  await host.start();
}

test('the table pauses two minutes after the GM has left, and goes on when the GM is back', async () => {
  const secondsUntil = fastClock();
  const { host, gm, ana, spectator } = await gathering();
  await leave(gm, ana);
  await secondsUntil(() => false, 100);
  expect(await step(ana)).toEqual({ ok: true });
  await secondsUntil(() => false, 21);
  expect(await step(ana)).toMatchObject({ code: 'paused' });
  expect((await spectator.caughtUp()).table.paused).toBe('gm-away');

  await host.visit(gm.pass).is('live');
  expect(await step(ana)).toEqual({ ok: true });
  expect(ana.table.paused).toBeUndefined();
});

test('a co-GM keeps it going, until they are made a player', async () => {
  const secondsUntil = fastClock();
  const { host, gm, ana, ben } = await gathering();
  await gm.must({ type: 'set-role', seat: ben.seat.id, role: 'gm' });
  await leave(gm, ana);
  await secondsUntil(() => false, 121);
  expect(await step(ana)).toEqual({ ok: true });
  await overHttp(host, gm.pass, { type: 'set-role', seat: ben.seat.id, role: 'player' });
  await secondsUntil(() => false, 121);
  expect(await step(ana)).toMatchObject({ code: 'paused' });
});

test('a player who comes alone days later finds it paused at once, but for the shop', async () => {
  const table = await gathering();
  const { host, gm, ana } = table;
  const item = 'water-skin';
  await gm.must({ type: 'rules', command: { type: 'set-ware', item, ware: { price: 1 } } });
  await gm.must({ type: 'rules', command: { type: 'set-shop', open: true } });
  const heads = () => host.store.heads([gm.pass.table]);
  await daysLater(table);
  const before = await heads();
  await host.api.summary(gm.pass);
  expect(await heads(), 'a look from the lobby').toEqual(before);

  const alone = await host.visit(ana.pass).is('live');
  expect(await step(alone)).toMatchObject({ code: 'paused' });
  expect(alone.lines.at(-1)).toBe('General store is open');
  const buy = { type: 'buy', creature: alone.id('Wren'), item, count: 1, gold: 1 };
  await alone.must({ type: 'rules', command: buy });
  await host.restart(alone);
  expect(await step(alone)).toMatchObject({ code: 'paused' });
});

test('a newcomer’s seat does not pass for play', async () => {
  const table = await gathering();
  const { host, gm, ana } = table;
  await daysLater(table);
  await host.api.takeSeat(gm.pass.table, gm.desk.links.player, 'Cy');
  await host.restart();
  expect(await step(await host.visit(ana.pass).is('live'))).toMatchObject({ code: 'paused' });
});

test('a restart in the middle of play pauses nothing', async () => {
  const { host, gm, ana } = await gathering();
  gm.close();
  await host.restart(ana);
  expect(await step(ana)).toEqual({ ok: true });
});

test('the GM’s own pause outlasts the GM’s absence', async () => {
  const table = await gathering();
  const { host, gm, ana } = table;
  await gm.must({ type: 'pause', on: true });
  await daysLater(table);
  const alone = await host.visit(ana.pass).is('live');
  await host.visit(gm.pass).is('live');
  expect(await step(alone)).toMatchObject({ code: 'paused' });
  expect(alone.table.paused).toBe('gm');
});

test('a command over HTTP counts as the GM, and can switch the pause off for good', async () => {
  const table = await gathering();
  const { host, gm, ana } = table;
  await daysLater(table);
  const alone = await host.visit(ana.pass).is('live');
  await until(() => alone.table.paused);
  await overHttp(host, gm.pass, { type: 'set-table', selfPause: false });
  expect(await step(alone)).toEqual({ ok: true });

  alone.close();
  await host.stop();
  host.env.now = () => Date.now() + 2 * DAYS;
  await host.start();
  expect(await step(await host.visit(ana.pass).is('live'))).toEqual({ ok: true });
});

test.skipIf(skipPostgres)(
  'a GM at one node counts at another, and wakes the table there',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const shared = { databaseUrl: await postgres.createDatabase() };
    const { host, gm, ana } = await gathering(new Host(), shared);
    const other = new Host();
    // To this node, the last commit always looks days old.
    other.env.now = () => Date.now() + DAYS;
    await other.start(shared);
    const there = await other.visit(ana.pass).is('live');
    await until(() => there.seen.presence.seats.includes(gm.seat.id) && !there.table.paused);
    expect(await step(there)).toEqual({ ok: true });

    await leave(gm, there);
    await other.stop();
    other.env.now = () => Date.now() + 2 * DAYS;
    await other.start(shared);
    await until(() => ana.table.paused);
    await host.visit(gm.pass).is('live');
    await until(() => !ana.table.paused && there.seen.status.is === 'live' && !there.table.paused);
    expect(await step(there)).toEqual({ ok: true });
  },
);
