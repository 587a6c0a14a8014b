import { covers } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import { NEW_SCENE, twoRooms } from '../testing/two-rooms.ts';
import { until } from '../testing/visitor.ts';

async function crypt() {
  const table = await gathering();
  const { gm, ana } = table;
  await gm.must(NEW_SCENE);
  const scene = gm.table.scene!.id;
  for (const command of twoRooms(scene)) await gm.must(command);
  await table.settled();
  async function open() {
    const door = Object.keys(ana.table.scene!.layout.doors)[0]!;
    await ana.must({ type: 'move', creature: ana.id('Wren'), to: [7, 5] });
    await ana.must({ type: 'swing-door', scene, door, open: true });
  }
  return { ...table, scene, open };
}

test('a drag past a shut door that is then cancelled sends nothing new', async () => {
  const { ana, gm } = await crypt();
  const [creature, frames] = [ana.id('Wren'), ana.frames.length];
  for (const at of [[7, 5], [10, 5], [14, 4], null] as const) ana.drag({ creature, at });
  await until(() => gm.drags.at(-1)?.at === null);
  await ana.caughtUp();
  expect(ana.frames.slice(frames)).toEqual([]);
});

test('a monster that the GM walks through dark rooms explores nothing, and is not heard of', async () => {
  const { ana, spectator, gm, settled } = await crypt();
  const creature = gm.id('Goblin A');
  const before = [ana, spectator].map(({ frames }) => frames.length);
  for (const to of [
    [16, 3],
    [12, 5],
    [9, 5],
  ] as const) {
    gm.drag({ creature, at: to });
    await gm.must({ type: 'move', creature, to });
  }
  await settled();
  expect([ana, spectator].map(({ frames }) => frames.length)).toEqual(before);
});

test('a monster in sight is not followed as it is dragged out of it', async () => {
  const { ana, gm, open, settled } = await crypt();
  await open();
  await settled();
  gm.drag({ creature: gm.id('Goblin 4'), at: [17, 2] });
  await until(() => ana.drags.length > 0);
  expect(ana.drags).toEqual([{ creature: gm.id('Goblin 4'), at: null }]);
});

test('what is explored while one player is away is there for everyone after a restart', async () => {
  const { host, gm, ana, ben, open } = await crypt();
  ben.close();
  await open();
  await ana.must({ type: 'move', creature: ana.id('Wren'), to: [12, 5] });
  await ana.must({ type: 'move', creature: ana.id('Wren'), to: [3, 3] });
  const explored = ana.table.scene;
  expect(covers(explored!.explored, [17.5, 8.5])).toBe(true);

  await host.restart(gm, ana);
  const back = await host.visit(ben.pass).is('live');
  expect([ana.table.scene, back.table.scene]).toEqual([explored, explored]);
});

test('the GM can view as a player or a spectator, without their notes and without their hands', async () => {
  const { host, gm, ana, ben, spectator, open, settled } = await crypt();
  await ana.must({ type: 'note', creature: ana.id('Wren'), text: 'I stole the ring' });
  const asAna = await host.visit({ ...gm.pass, as: ana.seat.id }).is('live');
  const asSpectator = await host.visit({ ...gm.pass, as: 'spectator' }).is('live');
  await open();
  await Promise.all([settled(), asAna.caughtUp(), asSpectator.caughtUp()]);

  expect([asAna.table, asAna.seat]).toEqual([ana.table, { ...ana.seat, notes: {}, keys: null }]);
  expect([asSpectator.table, asSpectator.seen.seat]).toEqual([spectator.table, null]);
  expect(asAna.frames.join()).not.toContain('stole');
  expect(await asAna.send({ type: 'start-fight' })).toMatchObject({ code: 'forbidden' });
  await host.visit({ ...ben.pass, as: ana.seat.id }).is('ended');
});

test('pings reach everyone; a ruler under the fog, another scene and a player’s gathering do not', async () => {
  const { gm, ana, spectator, scene, settled } = await crypt();
  gm.signal({
    kind: 'ruler',
    scene,
    ends: [
      [4, 4],
      [14, 5],
    ],
  });
  gm.signal({
    kind: 'ping',
    scene: Object.keys(gm.desk.scenes).find((id) => id !== scene)!,
    at: [1, 1],
  });
  ana.signal({ kind: 'gather', scene, at: [2, 2] });
  ana.signal({ kind: 'ping', scene, at: [3, 3] });
  await settled();
  await settled();
  expect(spectator.frames.filter((frame) => frame.startsWith('["signal"'))).toEqual([
    JSON.stringify(['signal', { kind: 'ping', scene, at: [3, 3] }, ana.seat.id]),
  ]);
});

test('an area is shown as a ruler is: the GM’s only over explored ground', async () => {
  const { gm, spectator, scene } = await crypt();
  const cone = (x: number) =>
    ({
      kind: 'area',
      scene,
      area: { shape: 'cone', size: 3, from: [x, 5], towards: [4, 4] },
    }) as const;
  gm.signal(cone(14));
  gm.signal(cone(6));
  await expect
    .poll(() => spectator.frames.filter((frame) => frame.startsWith('["signal"')))
    .toEqual([JSON.stringify(['signal', cone(6), gm.seat.id])]);
});

test('nothing is sent of a trigger, or of an exit under the fog', async () => {
  const { ana, spectator, gm, scene, settled } = await crypt();
  const before = [ana, spectator].map(({ frames }) => frames.length);
  const [pit, outline] = [
    { scene, trigger: 'pit' },
    [
      [7, 2],
      [8, 2],
      [8, 9],
      [7, 9],
    ],
  ];
  await gm.must({ type: 'set-trigger', ...pit, name: 'Pit', outline, repeats: false, effects: [] });
  await gm.must({ type: 'arm-trigger', ...pit, on: false });
  await gm.must({ type: 'remove-trigger', ...pit });
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  const ends = [13, 17].map((x) => ({ scene, at: [x, 3] }));
  await gm.must({ type: 'link-exits', kind: 'ladder', ends });
  await settled();
  expect([ana, spectator].map(({ frames }) => frames.length)).toEqual(before);
});
