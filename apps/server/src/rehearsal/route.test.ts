import { xDice } from '@dodeca/x-dice';
import { expect, test } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import type { Bounds } from './threads.ts';

/** A table with a hero and two goblins. */
async function skirmish(host: Host) {
  const gm = await host.openTable();
  await gm.must({ type: 'add-hero', hero: 'brogg' });
  await gm.must({ type: 'place', monster: 'goblin', count: 2 });
  return gm;
}

const hostWith = (rehearsals: Partial<Bounds>) => new Host().start({ rehearsals });

test('the GM rehearses in mid-fight, hidden monsters included, and nothing changes', async () => {
  const host = await hostWith({ runs: 40, budgetMs: 60_000, patienceMs: 60_000 });
  const gm = await skirmish(host);
  const spectator = await host.watch(gm);
  await gm.must({ type: 'place', monster: 'rat', count: 1, hidden: true });
  await gm.must({ type: 'start-fight' });
  const heard = async () => [(await gm.caughtUp()).frames, (await spectator.caughtUp()).frames];
  const before = structuredClone(await heard());
  host.dice.faces = [1];

  const { runs, wins, lengths, creatures } = bodyOf(await host.api.rehearse(gm.pass));
  expect([runs, wins.party + wins.foes, lengths.reduce((a, b) => a + b)]).toEqual([40, 40, 40]);
  expect(creatures.find(({ name }) => name === 'Brogg')?.downs).toBe(wins.foes);
  expect(creatures.find(({ hidden }) => hidden)?.downs).toBeGreaterThanOrEqual(wins.party);
  expect(await heard()).toEqual(before);
  expect(host.dice.faces).toEqual([1]);
});

test('no key but the GM’s will do', async () => {
  const { host, gm, ana, spectator } = await gathering();
  for (const key of [ana.pass.key, spectator.pass.key, host.server.hostKey, 'nonsense']) {
    expect(await host.api.rehearse({ table: gm.pass.table, key })).toMatchObject({ status: 403 });
  }
});

test('it says what is missing, or that there are too many', async () => {
  const host = await hostWith({ creatures: 2 });
  const gm = await host.openTable();
  const refusal = (words: RegExp) => ({
    ok: false,
    status: 409,
    reason: expect.stringMatching(words),
  });
  expect(await host.api.rehearse(gm.pass)).toEqual(refusal(/No hero/));
  await gm.must({ type: 'add-hero', hero: 'brogg' });
  expect(await host.api.rehearse(gm.pass)).toEqual(refusal(/No monster/));
  await gm.must({ type: 'place', monster: 'goblin', count: 2 });
  expect(await host.api.rehearse(gm.pass)).toEqual(refusal(/room for 2 creatures/));
});

test('an open table has no rules to rehearse with', async () => {
  const host = await hostWith({});
  const gm = await host.openTable('open');
  const refusal = { status: 409, reason: 'Open table has no rehearsal.' };
  expect(await host.api.rehearse(gm.pass)).toMatchObject(refusal);
});

test('out of time, it reports the runs that it has', async () => {
  const host = await hostWith({ budgetMs: 0 });
  expect(bodyOf(await host.api.rehearse((await skirmish(host)).pass)).runs).toBe(1);
});

test('a thread that outstays its welcome is stopped', async () => {
  const host = await hostWith({ runs: Infinity, budgetMs: Infinity, patienceMs: 1 });
  expect(await host.api.rehearse((await skirmish(host)).pass)).toMatchObject({ status: 503 });
});

test('a table has one rehearsal at a time, a server a few, and play goes on meanwhile', async () => {
  const host = await hostWith({ runs: Infinity, budgetMs: Infinity, atOnce: 1 });
  const [gm, other] = [await skirmish(host), await skirmish(host)];
  const both = [host.api.rehearse(gm.pass), host.api.rehearse(gm.pass)];
  expect(await Promise.race(both)).toMatchObject({ status: 409 });
  expect(await host.api.rehearse(other.pass)).toMatchObject({ status: 429 });
  expect(await gm.send({ type: 'start-fight' })).toEqual({ ok: true });
});

test('the GM tries an unsaved monster, whose HP are rolled for each fight', async () => {
  const host = await hostWith({ runs: 10, budgetMs: 60_000, patienceMs: 60_000 });
  const gm = await host.openTable('x-dice');
  const monster = { name: 'Mole', hd: 2, ac: 1, damage: '0' };
  const tried = (more = {}) => host.api.tryMonster(gm.pass, { ...monster, ...more }, 2);
  expect(await tried()).toMatchObject({ status: 409, reason: expect.stringMatching(/No hero/) });
  await gm.must({ type: 'add-hero', hero: xDice.heroes[0]!.id });
  const before = structuredClone((await gm.caughtUp()).frames);

  const { wins, creatures } = bodyOf(await tried());
  const moles = creatures.filter(({ side }) => side === 'foes');
  expect([wins.party, moles.map(({ name }) => name)]).toEqual([10, ['Mole 1', 'Mole 2']]);
  expect(moles[0]?.meanHpLost).toBeGreaterThanOrEqual(2);
  expect((await gm.caughtUp()).frames).toEqual(before);
  expect(await tried({ onHit: [{ kind: 'heal', amount: 'lots' }] })).toMatchObject({
    status: 400,
    reason: expect.stringContaining('monster.onHit[0].amount is "lots", but must be a formula'),
  });
});
