import { expect, onTestFinished, test, vi } from 'vitest';
import { bodyOf, gathering } from '../testing/host.ts';
import { until } from '../testing/visitor.ts';

async function delayed() {
  const all = await gathering();
  const { host, gm } = all;
  let now = Date.now() + 3_600_000;
  host.env.now = () => now;
  const behind = now - Math.ceil(performance.now());
  const steady = vi.spyOn(performance, 'now').mockImplementation(() => now - behind);
  onTestFinished(() => steady.mockRestore());
  await gm.must({ type: 'set-gallery', delay: 600 });
  return { ...all, pass: (seconds: number) => (now += seconds * 1000) };
}

test('a delay holds on every way in, also across a restart', async () => {
  const { host, gm, ana, spectator, everyone, settled, hurt, pass } = await delayed();
  const wren = gm.id('Wren');
  const known = async () => {
    await settled();
    const late = await host.visit(spectator.pass).is('live');
    const { moments } = bodyOf(await host.api.outline(spectator.pass));
    return [
      late.lines,
      late.table,
      await spectator.search('deals'),
      await host.api.summary(spectator.pass),
      await host.api.reel(spectator.pass, moments - 1),
      await host.api.recap(spectator.pass),
      await host.api.timeline(spectator.pass, moments),
      await host.api.ledger(spectator.pass, wren, 'hp'),
      await host.read(spectator.pass, 'log.md'),
      spectator.drags,
    ];
  };
  const before = await known();
  await hurt('Wren', 7);
  await until(() => {
    gm.drag({ creature: wren, at: [1, 1] });
    return ana.drags.length > 0;
  });
  pass(599);
  await gm.say('Still too early');
  expect(await known()).toEqual(before);
  await host.restart(...everyone);
  expect(await known()).toEqual(before);

  pass(1);
  await gm.say('Later still');
  await settled();
  expect([spectator.hp('Wren'), spectator.lines.at(-1)]).toEqual([
    13,
    'The GM deals 7 damage to Wren, who has 13 HP left',
  ]);
  await gm.must({ type: 'set-gallery', delay: 0 });
  await settled();
  expect([spectator.table, spectator.lines]).toEqual([ana.table, ana.lines]);
});

test('what is held back arrives by itself', async () => {
  const { gm, spectator } = await gathering();
  await gm.must({ type: 'set-gallery', delay: 1 });
  await gm.say('Hello');
  await until(() => spectator.lines.includes('GM: Hello'));
  expect(spectator.seen.gallery).toMatchObject({ delay: 1 });
});

test('spectators talk among themselves at once; the GM can show that, or turn it off', async () => {
  const { host, gm, ana, spectator, settled } = await delayed();
  const other = await host.watch(gm);
  await spectator.remark('Zed', 'Look behind you');
  await Promise.all([settled(), other.caughtUp()]);
  expect([gm, other, ana].map(({ seen }) => seen.gallery?.remarks.length)).toEqual([
    1,
    1,
    undefined,
  ]);
  expect([ana.frames.join().includes('behind'), gm.seen.presence.spectators]).toEqual([false, 2]);

  await gm.must({ type: 'set-gallery', chat: 'shown' });
  await spectator.remark('Zed', 'Bravo');
  await settled();
  expect([gm.lines.at(-1), ana.lines.at(-1)]).toEqual(Array(2).fill('Zed (watching): Bravo'));

  await gm.must({ type: 'set-gallery', chat: 'off' });
  expect(await spectator.remark('Zed', 'Hm')).toMatchObject({
    reason: 'The GM has turned the spectators’ chat off.',
  });
  expect(await ana.remark('Zed', 'Hm')).toMatchObject({ code: 'forbidden' });
});

test('a remark keeps the audience that it was made for, after a restart too', async () => {
  const { host, gm, ana, spectator, everyone, settled } = await gathering();
  await spectator.remark('Zed', 'It is a mimic');
  await gm.must({ type: 'set-gallery', chat: 'shown' });
  await spectator.raw('remark', { name: 'Zed', text: 'Typed before the switch', aside: true });
  await spectator.remark('Zed', 'Bravo');
  await settled();
  const marks = () => spectator.seen.gallery!.remarks.map(({ shown }) => shown === true);
  expect(marks()).toEqual([false, false, true]);
  await host.restart(...everyone);
  expect(marks()).toEqual([false, false, true]);
  expect(ana.lines.filter((line) => line.startsWith('Zed'))).toEqual(['Zed (watching): Bravo']);
});
