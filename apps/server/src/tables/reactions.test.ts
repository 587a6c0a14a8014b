import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import { until } from '../testing/visitor.ts';

/** Ana's Odo, at 12 HP, is asked whether to cast Armor against 5 damage. */
async function asked() {
  const table = await gathering();
  const { gm, ana, hurt, settled } = table;
  await ana.must({ type: 'add-hero', hero: 'odo' });
  await gm.must({ type: 'set-reaction-time', seconds: 600 });
  await settled();
  await hurt('Odo', 5);
  await settled();
  return { ...table, prompt: ana.seat.prompts[0]! };
}

const ORDERS = ['012', '021', '102', '120', '201', '210'];

test.each(ORDERS)(
  'of the player, the GM and the timer at once, one answer counts (%s)',
  async (order) => {
    const { gm, ana, prompt, settled } = await asked();
    const sends = [
      () => ana.send({ type: 'answer', prompt: prompt.id, option: 'cast' }),
      () => gm.send({ type: 'answer', prompt: prompt.id, option: 'keep' }),
      () => gm.send({ type: 'time-out', prompt: prompt.id }),
    ];
    const answers = await Promise.all([...order].map((index) => sends[Number(index)]!()));
    const [cast, kept] = ['0', '1'].map((index) => answers[order.indexOf(index)]!);
    await settled();
    expect([cast, kept].filter((answer) => !answer!.ok)).toMatchObject([{ code: 'stale' }]);
    expect([ana.hp('Odo'), gm.hp('Odo')]).toEqual(cast!.ok ? [10, 10] : [7, 7]);
    expect([...ana.seat.prompts, ...gm.seat.prompts]).toEqual([]);
  },
);

test('a reload and a restart both bring the question back', async () => {
  const { host, gm, ana, prompt } = await asked();
  const reloaded = await host.visit(ana.pass).is('live');
  expect(reloaded.seat.prompts).toEqual([prompt]);
  await host.restart(gm, reloaded);
  expect(reloaded.seat.prompts).toEqual([prompt]);
  await reloaded.must({ type: 'answer', prompt: prompt.id, option: 'cast' });
  await until(() => gm.seat.prompts.length === 0);
  expect(gm.hp('Odo')).toBe(10);
});
