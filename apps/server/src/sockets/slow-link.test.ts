import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { fastClock } from '../testing/fast-clock.ts';
import { gathering, Host } from '../testing/host.ts';
import { until, Visitor } from '../testing/visitor.ts';

/** A proxy that takes all that it is given at once, as real ones do, and passes on so much a second. */
async function slowLink({ webSockets = true } = {}) {
  const queues = new Map<Socket, Buffer>();
  const link = { bytesPerSecond: Infinity };
  const carry = (from: Socket, to: Socket) => {
    queues.set(to.setNoDelay(), Buffer.alloc(0));
    from
      .on('error', () => undefined)
      .on('data', (bytes) => {
        if (!webSockets && bytes.includes('transport=websocket')) from.destroy();
        else queues.set(to, Buffer.concat([queues.get(to)!, bytes]));
      });
  };
  const secondsUntil = fastClock((ms) => {
    for (const [to, bytes] of queues) {
      const share = bytes.subarray(0, (link.bytesPerSecond * ms) / 1000);
      if (share.length > 0) to.write(share);
      queues.set(to, bytes.subarray(share.length));
    }
  });
  const table = await gathering(new Host(), { limits: { messages: { points: 1e9, duration: 5 } } });
  const proxy = createServer((near) => {
    const far = connect(table.host.server.network.port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of queues.keys()) socket.destroy();
    proxy.close();
  });
  const origin = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const { gm, ana } = table;
  ana.close();
  await until(() => !gm.seen.presence.seats.includes(ana.seat.id));

  function comeIn() {
    const visitor = new Visitor(origin, ana.pass);
    const drops: string[] = [];
    visitor.socket.on('disconnect', (reason) => drops.push(reason));
    onTestFinished(() => visitor.close());
    return { visitor, drops };
  }
  return { ...table, link, origin, secondsUntil, comeIn };
}

/** About 300 kB, which packs to a third. */
async function scribble(gm: Visitor) {
  const scene = gm.table.scene!.id;
  const measure = () => randomInt(2 ** 16) / 6000;
  for (let count = 0; count < 48; count++) {
    const points = Array.from({ length: 500 }, () => [measure(), measure()] as const);
    await gm.must({ type: 'draw', scene, drawing: { form: 'path', points, ink: 'red' } });
  }
}

const TRANSPORTS = [{ webSockets: true }, { webSockets: false }];

test.each(TRANSPORTS)('a welcome that outlasts the heartbeat gets there, with %o', async (way) => {
  const { gm, ben, link, secondsUntil, comeIn } = await slowLink(way);
  await scribble(gm);
  link.bytesPerSecond = 3000;
  const { visitor, drops } = comeIn();
  await secondsUntil(() => visitor.seen.table, 90);
  expect([visitor.table, drops]).toEqual([(await ben.caughtUp()).table, []]);
});

test('a program that knows nothing of parts gets a slow welcome whole', async () => {
  const { gm, ana, link, origin, secondsUntil } = await slowLink();
  await scribble(gm);
  link.bytesPerSecond = 10_000;
  const heard: string[] = [];
  const bot = io(origin, { auth: { ...ana.pass, protocol: 1 }, transports: ['websocket'] });
  onTestFinished(() => void bot.close());
  for (const name of ['welcome', 'disconnect']) bot.on(name, () => heard.push(name));
  await secondsUntil(() => heard.length > 1, 50);
  expect(heard).toEqual(['welcome']);
});

test.each(TRANSPORTS)('a command that outlasts the heartbeat gets there, with %o', async (way) => {
  const { link, secondsUntil, comeIn } = await slowLink(way);
  const { visitor, drops } = comeIn();
  await secondsUntil(() => false, 3);
  link.bytesPerSecond = 10_000;
  let answer: unknown;
  void visitor.send({ type: 'rules', command: 'x'.repeat(400_000) }).then((it) => (answer = it));
  await secondsUntil(() => answer, 60);
  expect([answer, drops]).toMatchObject([{ code: 'malformed' }, []]);
});

test.each(TRANSPORTS)('both ends notice a link that dies in mid-welcome, with %o', async (way) => {
  const { gm, ana, link, secondsUntil, comeIn } = await slowLink(way);
  await scribble(gm);
  link.bytesPerSecond = 5000;
  const { drops } = comeIn();
  const isHere = () => gm.seen.presence.seats.includes(ana.seat.id);
  await secondsUntil(isHere, 30);
  await secondsUntil(() => false, 5);
  link.bytesPerSecond = 0;
  expect([isHere(), drops]).toEqual([true, []]);
  await secondsUntil(() => drops.length > 0 && !isHere(), 25);
  expect([isHere(), drops.length]).toEqual([false, 1]);
});

test('a welcome past the limit on unread messages shuts nobody out', async () => {
  const { host, gm, ana } = await gathering(new Host(), { limits: { backlogBytes: 100_000 } });
  await scribble(gm);
  const bot = io(host.origin, { auth: { ...ana.pass, protocol: 1 }, transports: ['websocket'] });
  onTestFinished(() => void bot.close());
  const first = new Promise((resolve) => bot.on('welcome', resolve).on('disconnect', resolve));
  expect(await first).toHaveProperty('table', (await ana.caughtUp()).table);
  expect((await host.visit(ana.pass).is('live')).table).toEqual(ana.table);
});
