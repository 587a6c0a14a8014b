import { expect, test, vi } from 'vitest';
import { fastClock } from '../testing/fast-clock.ts';
import { gathering } from '../testing/host.ts';
import type { Visitor } from '../testing/visitor.ts';

const HOURS = [-1, 1];
const HOUR = 3_600_000;

async function atTable() {
  const secondsUntil = fastClock();
  const table = await gathering();
  const stepClock = (hours: number) => (table.host.env.now = () => Date.now() + hours * HOUR);
  return { ...table, secondsUntil, stepClock };
}

test.each(HOURS)('the spectators’ delay holds when the clock steps by %i h', async (hours) => {
  const { gm, spectator, settled, secondsUntil, stepClock } = await atTable();
  await gm.must({ type: 'set-gallery', delay: 30 });
  await gm.say('Before');
  stepClock(hours);
  await gm.say('After');
  await secondsUntil(() => false, 10);
  await settled();
  expect(spectator.lines).not.toContain('GM: Before');
  await secondsUntil(() => false, 21);
  await settled();
  expect(spectator.lines.slice(-2)).toEqual(['GM: Before', 'GM: After']);
});

const isRunning = ({ seat }: Visitor) => seat.prompts.some(({ dueAt }) => dueAt !== null);

async function asking() {
  const table = await atTable();
  await table.ana.must({ type: 'add-hero', hero: 'odo' });
  await table.gm.must({ type: 'set-reaction-time', seconds: 30 });
  await table.settled();
  return table;
}

test.each(HOURS)('a question keeps its time when the clock steps by %i h', async (hours) => {
  const { gm, ana, hurt, settled, secondsUntil, stepClock } = await asking();
  await hurt('Odo', 5);
  stepClock(hours);
  await gm.say('Well?');
  await secondsUntil(() => false, 10);
  await settled();
  expect(isRunning(ana)).toBe(true);
  await secondsUntil(() => false, 21);
  await gm.say('Too late');
  await settled();
  expect(isRunning(ana)).toBe(false);
});

test('a question does not wait longer for a restart after the clock has gone back', async () => {
  const { host, ana, hurt, secondsUntil, stepClock } = await asking();
  await hurt('Odo', 5);
  await host.stop();
  stepClock(-1);
  await host.start();
  const back = await host.visit(ana.pass).is('live');
  await secondsUntil(() => false, 31);
  await back.say('Too late');
  expect(isRunning(back)).toBe(false);
});

test('a countdown is right after either end’s clock has stepped', async () => {
  const { ana, hurt, settled } = await asking();
  vi.setSystemTime(Date.now() - 3 * HOUR);
  await hurt('Odo', 5);
  await settled();
  vi.setSystemTime(Date.now() - HOUR);
  const left = ana.seat.prompts[0]!.dueAt! - ana.clockAhead - performance.now();
  expect([left > 0, left < 32_000]).toEqual([true, true]);
});

test('a question waits through a pause, and then has its whole time again', async () => {
  const { gm, ana, hurt, settled, secondsUntil } = await asking();
  await hurt('Odo', 5);
  await gm.must({ type: 'pause', on: true });
  await secondsUntil(() => false, 31);
  await settled();
  const [{ id: prompt, fallback: option, dueAt }] = ana.seat.prompts;
  expect(dueAt).toBeNull();
  expect(await ana.send({ type: 'answer', prompt, option })).toMatchObject({ code: 'paused' });
  await gm.must({ type: 'pause', on: false });
  await secondsUntil(() => false, 10);
  await settled();
  expect(isRunning(ana)).toBe(true);
});
