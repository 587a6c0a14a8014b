import {
  type Box,
  cellCentre,
  covers,
  holds,
  type Point,
  rectangle,
  ringOfBox,
  maskOf,
} from '@dodeca/maps';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { mapTable, redPicture, redShare } from '../testing/map-table.ts';

const box = (right: number, bottom: number, left = 0, top = 0): Box => ({
  left,
  top,
  right,
  bottom,
});
const red = (width = 512, height = 256) => redPicture(width, height).png().toBuffer();

/** On 16 × 8 cells, of which the four western columns are blue and revealed, and the rest red. */
async function revealed() {
  const table = await mapTable();
  const { gm, ana, upload } = table;
  const art = sharp(await red(384)).extend({ left: 128, background: 'blue' });
  const { scene } = await upload(await art.png().toBuffer(), 'name=16x8.png');
  const reveal = (area: Box) =>
    gm.must({ type: 'set-fog', scene, revealed: true, area: { outline: [...ringOfBox(area)] } });
  await gm.must({ type: 'set-scene', scene, fog: 'hand' });
  await gm.must({ type: 'bring-party', scene, at: [1, 1] });
  await reveal(box(4, 8));
  return {
    ...table,
    scene,
    reveal,
    fit: (to: Box, more = {}) => gm.must({ type: 'fit-picture', scene, box: to, ...more }),
    redSent: async () => redShare(await table.tile('0-0-0', ana.pass.key)),
  };
}

describe('fitting the grid again', () => {
  test.each([box(8, 4), box(10.5, 5.25), box(15.6, 8.1, 0.6, 0.1), box(33, 16.5)])(
    'to $right × $bottom sends no art that was not revealed',
    async (to) => {
      const { gm, fit, redSent } = await revealed();
      await fit(to);
      expect(await redSent()).toBeLessThan(0.005);
      expect(covers(gm.table.scene!.explored, [to.right / 8, to.bottom / 2])).toBe(true);
    },
  );

  test('takes along all that lies on the picture, and is undone as one', async () => {
    const { gm, scene, fit, layout } = await revealed();
    const at: Point = [6, 3];
    for (const fixture of [
      { kind: 'walls', value: [4, 0, 4, 8] },
      { kind: 'doors', value: { line: [4, 2, 4, 3], kind: 'locked', open: false } },
      { kind: 'stairs', value: { line: [7, 1, 7, 2], width: 1 } },
      { kind: 'props', value: { kind: 'chest', at } },
      { kind: 'lights', value: { at, radius: 2, color: '#ffffff', flame: true } },
      { kind: 'notes', value: { at, text: 'A trap' } },
    ] as const)
      await gm.must({ type: 'put', scene, fixture });
    await gm.must({
      type: 'draw',
      scene,
      drawing: { form: 'line', points: [[1, 1], at], ink: 'red' },
    });
    await gm.must({ type: 'set-start', scene, side: 'foes', at: [10, 5] });
    await gm.must({ type: 'move', creature: gm.id('Wren'), to: [2, 6] });
    const before = gm.table;

    await fit(box(48, 24));
    const { walls, doors, stairs, props, lights, drawings, starts } = layout();
    const { notes } = gm.table.scene!;
    expect(
      [walls, doors, stairs, props, lights, notes, drawings].flatMap(Object.values),
    ).toMatchObject([
      [12, 0, 12, 6],
      [12, 9, 12, 24],
      { line: [12, 6, 12, 9], kind: 'locked' },
      { line: [21, 3, 21, 6], width: 3 },
      { at: [18, 9] },
      { at: [18, 9], radius: 6 },
      { at: [18, 9] },
      {
        points: [
          [3, 3],
          [18, 9],
        ],
      },
    ]);
    expect([starts.foes, gm.table.tokens[gm.id('Wren')]]).toEqual([
      [31, 16],
      [7, 19],
    ]);
    const { explored } = gm.table.scene!;
    expect([covers(explored, [11.9, 23.9]), covers(explored, [12.1, 1])]).toEqual([true, false]);

    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    expect(gm.table).toEqual(before);
  });

  test('puts no hero through a wall, and remembers where an absent party stood', async () => {
    const { gm, scene, fit } = await revealed();
    await gm.must({ type: 'put', scene, fixture: { kind: 'walls', value: [4, 0, 4, 8] } });
    await gm.must({ type: 'move', creature: gm.id('Wren'), to: [3, 6] });
    const hall = Object.keys(gm.desk.scenes).find((id) => id !== scene)!;
    await gm.must({ type: 'bring-party', scene: hall });
    await fit(box(9.6, 4.8));
    await gm.must({ type: 'bring-party', scene });
    const [x, y] = cellCentre(gm.table.tokens[gm.id('Wren')]!);
    expect([x, y]).toEqual([1.5, 3.5]);
  });

  test('is neither undone nor redone under fog that was lifted since', async () => {
    const { gm, fit, reveal } = await revealed();
    await fit(box(64, 32));
    const { action } = gm.desk.undo!;
    await reveal(box(60, 32, 56, 28));
    expect(await gm.send({ type: 'undo', action })).toMatchObject({ code: 'entangled' });
    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    await gm.must({ type: 'undo', action });
    await gm.must({ type: 'redo', action });

    await fit(box(16, 8));
    const back = gm.desk.undo!.action;
    await gm.must({ type: 'undo', action: back });
    await reveal(box(60, 32, 56, 28));
    expect(await gm.send({ type: 'redo', action: back })).toMatchObject({ ok: false });
  });

  test('lets no fog that was put back before it be lifted by an undo', async () => {
    const { gm, ana, scene, fit, tile } = await revealed();
    const area = { outline: [...ringOfBox(box(4, 8))] };
    await gm.must({ type: 'set-fog', scene, revealed: false, area });
    const { action } = gm.desk.undo!;
    await fit(box(8, 4));
    expect(await gm.send({ type: 'undo', action })).toMatchObject({ code: 'entangled' });
    expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
  });

  test('lets no fog that was lifted before it be lifted again by a redo', async () => {
    const { gm, fit } = await revealed();
    const { action } = gm.desk.undo!;
    await gm.must({ type: 'undo', action });
    await fit(box(8, 4));
    expect(await gm.send({ type: 'redo', action })).toMatchObject({ ok: false });
    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    await gm.must({ type: 'redo', action });
  });

  test('is not redone without a wall that was drawn since', async () => {
    const { gm, scene, fit } = await revealed();
    await fit(box(64, 32));
    const { action } = gm.desk.undo!;
    await gm.must({ type: 'undo', action });
    await gm.must({ type: 'put', scene, fixture: { kind: 'walls', value: [4, 0, 4, 8] } });
    expect(await gm.send({ type: 'redo', action })).toMatchObject({ ok: false });
    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    await gm.must({ type: 'redo', action });
  });

  test('can move the picture alone, which is then held back', async () => {
    const { gm, ana, scene, fit, layout, tile } = await revealed();
    await gm.must({ type: 'put', scene, fixture: { kind: 'walls', value: [4, 0, 4, 8] } });
    await fit(box(8, 4), { alone: true });
    expect([Object.values(layout().walls), layout().height]).toEqual([[[4, 0, 4, 8]], 8]);
    expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
  });
});

describe('a new picture', () => {
  test('of the same shape lies where the old one did, under the same fog', async () => {
    const { gm, scene, upload, fit, layout } = await revealed();
    await fit(box(16.5, 8.25, 0.5, 0.25));
    const { explored } = gm.table.scene!;
    await upload(await red(1024, 512), `scene=${scene}`);
    expect([layout().picture!.box, gm.table.scene!.explored]).toEqual([
      box(16.5, 8.25, 0.5, 0.25),
      explored,
    ]);
  });

  test('of another shape keeps it, and takes the grid that its name gives', async () => {
    const { scene, upload, layout } = await revealed();
    expect(await upload(await red(300, 600), `scene=${scene}`)).toMatchObject({ guessed: true });
    expect([layout().picture!.box, layout().height]).toEqual([box(16, 32), 32]);
    await upload(await red(600, 400), `scene=${scene}&name=Inn 30x20.png`);
    expect(layout().picture!.box).toEqual(box(30, 20));
  });

  test('carries the walls of a drawn dungeon with it when it is fitted', async () => {
    const { gm, ana, upload } = await mapTable();
    await gm.must({ type: 'new-scene', name: 'Cell', size: { width: 16, height: 8 } });
    const scene = gm.table.scene!.id;
    await gm.must({ type: 'paint', scene, paint: 'floor', shapes: [rectangle([1, 1], [10, 5])] });
    await upload(await red(), `scene=${scene}`);
    await gm.must({ type: 'fit-picture', scene, box: box(32, 16) });
    await gm.must({ type: 'set-scene', scene, fog: 'sight' });
    await gm.must({ type: 'bring-party', scene, at: [4, 4] });
    await ana.caughtUp();
    const seen = maskOf(Object.values(ana.table.scene!.seen));
    expect([covers(seen, [19.5, 9.5]), covers(seen, [20.5, 9.5])]).toEqual([true, false]);
  });
});

describe('until the GM has chosen how it is shown', () => {
  const wallless = async () =>
    JSON.stringify({ resolution: { map_size: [16, 8] }, image: (await red()).toString('base64') });

  test.each([
    ['picture', red],
    ['Universal VTT file with no walls', wallless],
  ])('nothing of an imported %s is sent', async (_, make) => {
    const { gm, ana, spectator, upload, tile, layout, settled } = await mapTable();
    const { scene } = await upload(await make());
    await gm.must({ type: 'place', monster: 'ghoul', count: 1 });
    await gm.must({ type: 'bring-party', scene });
    await settled();
    for (const { pass, frames } of [ana, spectator]) {
      expect((await tile('0-0-0', pass.key)).status).toBe(404);
      expect(frames.join()).not.toMatch(new RegExp(`${layout().picture!.id}|Ghoul`));
    }
    await gm.must({ type: 'set-scene', scene, fog: 'none' });
    expect(await redShare(await tile('0-0-0', ana.pass.key))).toBe(1);
    await gm.must({ type: 'undo', action: gm.desk.undo!.action });
    expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
  });

  test.each(['none', 'sight'] as const)(
    'nor of one that is added to the party’s scene, whose fog is %s',
    async (fog) => {
      const { gm, ana, upload, tile } = await mapTable();
      await gm.must({ type: 'new-scene', name: 'Field', size: { width: 16, height: 8 } });
      const scene = gm.table.scene!.id;
      await gm.must({ type: 'set-scene', scene, fog });
      await gm.must({ type: 'bring-party', scene });
      await upload(await red(), `scene=${scene}`);
      expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
      await gm.must({ type: 'set-scene', scene, fog: 'hand' });
      expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
    },
  );

  test('nor of one that takes another’s place, over ground that is explored', async () => {
    const { gm, ana, scene, upload, tile, redSent } = await revealed();
    await upload(await red(), `scene=${scene}`);
    expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);
    await gm.must({ type: 'set-scene', scene, fog: 'hand' });
    expect(await redSent()).toBeCloseTo(1 / 4, 2);
  });
});

test('a party arrives inside the walls of an imported house, and not in its garden or a boulder', async () => {
  const { upload, layout } = await mapTable();
  const closed = (area: Box) => [...ringOfBox(area), [area.left, area.top]];
  const [house, boulder] = [box(28, 8, 22, 2), box(12, 12, 8, 8)];
  const { error } = await upload(
    JSON.stringify({
      resolution: { map_size: [30, 20] },
      line_of_sight: [closed(house)],
      objects_line_of_sight: [closed(boulder)],
      portals: [
        {
          bounds: [
            [22, 4],
            [22, 5],
          ],
          closed: true,
        },
      ],
    }),
  );
  expect(error).toBeUndefined();
  const { party, foes } = layout().starts;
  expect([party, foes].map((at) => holds(house, cellCentre(at)))).toEqual([true, true]);
  expect(party).not.toEqual(foes);
});
