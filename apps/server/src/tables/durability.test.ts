import { CACHE_FORMAT, FORMAT } from '@dodeca/engine';
import { LIMITS, plainText } from '@dodeca/protocol';
import { openStore } from '@dodeca/store';
import { describe, expect, test, vi } from 'vitest';
import { gathering, Host } from '../testing/host.ts';
import { until, type Visitor } from '../testing/visitor.ts';

const arrows = (visitor: Visitor) =>
  /(\d+) arrows/.exec(JSON.stringify(visitor.table.creatures[visitor.id('Wren')]!.sheet))?.[1];

/** Wren is about to shoot Goblin 1, and to hit for 1 + 1 less its armour. */
async function aiming() {
  const table = await gathering();
  const { gm, ana, host } = table;
  await gm.must({ type: 'start-fight' });
  await ana.must({
    type: 'plan',
    round: 1,
    creatures: [gm.id('Wren')],
    targets: [gm.id('Goblin 1')],
  });
  host.dice.faces = [12, 12, 12, 12, 12, 1, 1, 1];
  return { ...table, next: { type: 'next', step: gm.desk.step } as const };
}

describe('promise 1: acknowledged means stored', () => {
  test('nobody hears of a command until it is in the database', async () => {
    const { host, gm, ana, settled } = await gathering();
    const append = host.store.append.bind(host.store);
    let release: (() => void) | undefined;
    vi.spyOn(host.store, 'append').mockImplementation(async (...args) => {
      await new Promise<void>((resolve) => (release = resolve));
      return append(...args);
    });
    const answered = vi.fn();
    const command = { type: 'move', creature: ana.id('Wren'), to: [11, 7] };
    const sent = ana.raw('command', { id: 'mine', command }).then(answered);
    await until(() => release);
    await settled();
    expect(answered).not.toHaveBeenCalled();
    expect(gm.table.tokens[gm.id('Wren')]).not.toEqual([11, 7]);

    release!();
    await sent;
    const reader = await openStore({ dataDir: host.dataDir });
    expect(await reader.hasCommand(gm.pass.table, ana.seat.id, 'mine')).toBe(true);
    await reader.close();
  });

  test('a command that cannot be stored is refused and changes nothing', async () => {
    const { host, gm, hurt } = await gathering();
    vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('disk full'));
    await expect(hurt('Brogg', 5)).rejects.toThrow('could not save');
    await hurt('Brogg', 1);
    expect(gm.hp('Brogg')).toBe(19);
  });
});

describe('promise 2: a command takes effect once', () => {
  const expectOneShot = (gm: Visitor) => {
    expect(gm.seen.feed.entries.filter(({ card }) => card)).toHaveLength(1);
    expect([arrows(gm), gm.table.fight!.round]).toEqual(['9', 1]);
  };

  test('a double click rolls once and spends one arrow', async () => {
    const { gm, next } = await aiming();
    const answers = await Promise.all([gm.send(next), gm.send(next)]);
    expect(answers).toMatchObject([{ ok: true }, { ok: false, code: 'stale' }]);
    expectOneShot(gm);
  });

  test('a resend gets the first answer, at once or after a restart', async () => {
    const { host, gm, next } = await aiming();
    const send = () => gm.raw('command', { id: 'shot', command: next });
    expect(await Promise.all([send(), send()])).toEqual([{ ok: true }, { ok: true }]);
    const hp = gm.hp('Goblin 1');
    await host.restart(gm);
    expect(await send()).toEqual({ ok: true });
    expectOneShot(gm);
    expect(gm.hp('Goblin 1')).toBe(hp);
  });

  test('the client resends a command whose answer was lost', async () => {
    const { host, gm, hurt } = await gathering();
    const append = host.store.append.bind(host.store);
    vi.spyOn(host.store, 'append').mockImplementationOnce((...args) => {
      gm.socket.io.engine.close();
      return append(...args);
    });
    await hurt('Brogg', 3);
    expect(gm.hp('Brogg')).toBe(17);
  });

  test('two seats may use the same id', async () => {
    const { ana, ben, gm } = await gathering();
    for (const [player, hero] of [
      [ana, 'Wren'],
      [ben, 'Brogg'],
    ] as const) {
      await player.raw('command', {
        id: 'same',
        command: { type: 'move', creature: gm.id(hero), to: [10, 7] },
      });
    }
    await gm.caughtUp();
    expect([gm.table.tokens[gm.id('Wren')], gm.table.tokens[gm.id('Brogg')]]).toEqual([
      [10, 7],
      [10, 7],
    ]);
  });

  test('3 and 4 damage that arrive together on 20 HP leave 13', async () => {
    const { host, gm, hurt } = await gathering();
    const otherTab = await host.visit(gm.pass).is('live');
    const four = { type: 'hurt', creature: gm.id('Brogg'), amount: 4 };
    await Promise.all([hurt('Brogg', 3), otherTab.must({ type: 'rules', command: four })]);
    expect((await gm.caughtUp()).hp('Brogg')).toBe(13);
  });

  test('a second node on the same database makes one history with the first', async () => {
    const { host, gm, hurt } = await gathering();
    const second = await new Host(host.dataDir).start({}, 'tool');
    const there = await second.visit(gm.pass).is('live');
    await there.must({
      type: 'rules',
      command: { type: 'hurt', creature: gm.id('Brogg'), amount: 4 },
    });
    await hurt('Brogg', 3);
    expect(gm.hp('Brogg')).toBe(13);
  });
});

describe('promise 3: a restart changes nothing', () => {
  test('everyone carries on from the same phase and prompt', async () => {
    const { host, gm, ana, everyone, settled, hurt, next } = await aiming();
    await hurt('Goblin 1', gm.hp('Goblin 1')!);
    await gm.must(next);
    await settled();
    const views = () => everyone.map(({ seen }) => [seen.table, seen.seat, seen.feed]);
    const before = views();
    await host.restart(...everyone);
    expect(views()).toEqual(before);

    expect(ana.table.fight!.phase).toBe('a1');
    await ana.must({ type: 'answer', prompt: ana.seat.prompts[0]!.id, option: ana.id('Goblin 2') });
    expect(ana.seen.feed.entries.at(-1)!.card!.title).toBe('Long Bow at Goblin 2');
  });

  test('auto-play picks up its deadline', async () => {
    const { host, gm, ben } = await aiming();
    await gm.must({
      type: 'plan',
      round: 1,
      creatures: [1, 2, 3].map((n) => gm.id(`Goblin ${n}`)),
      action: 'wait',
    });
    await ben.must({ type: 'plan', round: 1, creatures: [gm.id('Brogg')], action: 'wait' });
    await gm.must({ type: 'auto-play', on: true });
    await host.restart(gm);
    await until(() => gm.table.fight!.round === 2);
    expect(arrows(gm)).toBe('9');
  });

  test('a phase that was being played goes on to its end', async () => {
    const { host, gm, ana, ben } = await aiming();
    const goblins = [1, 2].map((n) => gm.id(`Goblin ${n}`));
    const plan = { type: 'plan', round: 1 } as const;
    await gm.must({ ...plan, creatures: goblins, targets: [gm.id('Brogg')] });
    await gm.must({ ...plan, creatures: [gm.id('Goblin 3')], action: 'wait' });
    await ana.must({ ...plan, creatures: [gm.id('Wren')], action: 'wait' });
    await ben.must({ ...plan, creatures: [gm.id('Brogg')], action: 'wait' });
    await gm.must({ type: 'play-phase', step: gm.desk.step });
    await host.restart(gm);
    await until(() => !gm.desk.playingPhase);
    const { round, combatants } = gm.table.fight!;
    expect([round, ...goblins.map((id) => combatants[id]!.acted)]).toEqual([1, true, true]);
  });

  test('a removed monster that is brought back is as it was, for all and after a restart', async () => {
    const { host, gm, everyone, settled, hurt } = await aiming();
    await hurt('Goblin 2', 1);
    await settled();
    const before = everyone.map(({ table }) => table);
    await gm.must({ type: 'remove', creatures: [gm.id('Goblin 2')] });
    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    await settled();
    expect(everyone.map(({ table }) => table)).toEqual(before);
    await host.restart(...everyone);
    expect(everyone.map(({ table }) => table)).toEqual(before);
  });

  test('a long game opens from its snapshot, and its log pages back with each entry once', async () => {
    const { host, gm } = await gathering();
    const gold = (value: number) => ({
      type: 'set-number',
      creature: gm.id('Wren'),
      number: 'gold',
      value,
    });
    await Promise.all(
      Array.from({ length: 300 }, (_, n) => gm.must({ type: 'rules', command: gold(100 + n) })),
    );
    await gm.must({ type: 'move', creature: gm.id('Wren'), to: [10, 7] });
    await host.restart(gm);
    expect((await host.store.snapshot(gm.pass.table, CACHE_FORMAT))?.head).toBeGreaterThanOrEqual(
      250,
    );

    const fresh = await host.visit(gm.pass).is('live');
    expect(fresh.table.tokens[gm.id('Wren')]).toEqual([10, 7]);
    expect(fresh.seen.feed.entries).toHaveLength(LIMITS.feedPage);
    while (fresh.seen.feed.more) await fresh.loadOlder();
    const lines = fresh.seen.feed.entries.map(({ line }) => plainText(line));
    expect(
      lines
        .filter((line) => line.includes('gp to Wren') || line.includes('gp from Wren'))
        .map((line) => Number(/\d+$/.exec(line)![0])),
    ).toEqual(Array.from({ length: 300 }, (_, n) => 100 + n));
  });

  test('a table from a newer version stops with a clear message, and others play on', async () => {
    const { host, gm, hurt } = await gathering();
    const newer = await host.openTable();
    const commit = {
      sender: 'server',
      commandId: 'x',
      at: 0,
      format: FORMAT + 1,
      rulesFormat: 1,
      events: [],
      feed: [],
    };
    await host.store.append(newer.pass.table, 1, [commit]);
    await host.restart(gm);
    await newer.is('ended');
    expect(newer.seen.status).toMatchObject({
      farewell: { code: 'damaged', reason: expect.stringContaining(`format ${FORMAT + 1}`) },
    });
    await hurt('Brogg', 1);
    expect(await host.store.commitsAfter(newer.pass.table, 0)).toHaveLength(2);
  });
});
