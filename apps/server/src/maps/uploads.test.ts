import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bodyOf } from '../testing/host.ts';
import { mapTable, RED, redPicture, redShare } from '../testing/map-table.ts';

test('59 columns on 4096 pixels end on the picture’s edge, after a restart too', async () => {
  const { host, gm, upload, layout } = await mapTable();
  expect(
    await upload(await redPicture(4096, 555).jpeg().toBuffer(), 'name=Keep_59x8.jpg'),
  ).toMatchObject({ guessed: false });
  await host.restart(gm);
  const { width, box } = layout().picture!;
  const cell = width / (box.right - box.left);
  expect([gm.table.scene!.name, layout().width, cell.toFixed(2)]).toEqual(['Keep', 59, '69.42']);
  expect(Math.abs(59 * cell - 4096)).toBeLessThan(1);
});

test('players get only explored cells of a picture, at every level, and strangers nothing', async () => {
  const { host, gm, ana, spectator, upload, tile } = await mapTable();
  const { scene } = await upload(await redPicture(2048, 1024).png().toBuffer(), 'name=16x8.png');
  expect((await tile('0-0-0', ana.pass.key)).status).toBe(404);

  await gm.must({ type: 'set-scene', scene, fog: 'hand' });
  await gm.must({ type: 'bring-party', scene });
  expect(
    await gm.send({ type: 'set-fog', scene, revealed: true, area: { room: [3, 3] } }),
  ).toMatchObject({ reason: expect.stringContaining('no walled room') });
  await gm.must({
    type: 'set-fog',
    scene,
    revealed: true,
    area: {
      outline: [
        [0, 0],
        [2, 0],
        [2, 2],
        [0, 2],
      ],
    },
  });
  for (const { key } of [ana.pass, spectator.pass]) {
    expect(await redShare(await tile('0-0-0', key))).toBeCloseTo(4 / 16, 2);
    expect(await redShare(await tile('2-0-0', key))).toBeCloseTo(4 / 128, 2);
    expect((await tile('0-1-0', key)).status).toBe(404);
  }
  expect(await redShare(await tile('2-0-0', gm.pass.key))).toBe(1);
  expect(await redShare(await tile('2-0-0?as=spectator', gm.pass.key))).toBeCloseTo(4 / 128, 2);
  expect((await tile('0-0-0', (await host.openTable()).pass.key)).status).toBe(403);
});

test('an upload is known by its content, and nothing of the file itself is served', async () => {
  const { gm, upload, call, layout } = await mapTable();
  const photo = await redPicture(300, 200)
    .withExif({ IFD0: { Copyright: 'home address' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await upload(photo, 'name=one.png');
  const first = layout().picture!;
  await upload(photo, 'name=two.txt');
  expect([layout().picture!.id, first.width, first.height]).toEqual([first.id, 200, 300]);
  const served = await call(`/pictures/${first.id}/0-0-0`, gm.pass.key);
  expect(served.headers.get('content-type')).toBe('image/webp');
  expect(await served.text()).not.toContain('home address');
});

test('a Universal VTT file brings its walls, and its picture can follow', async () => {
  const { upload, layout } = await mapTable();
  const file = {
    resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 4, y: 2 } },
    line_of_sight: [
      [
        { x: 2, y: 1 },
        { x: 2, y: 3 },
      ],
    ],
  };
  const { scene, warnings } = await upload(JSON.stringify(file));
  expect([Object.values(layout().walls), warnings.length]).toEqual([[[1, 0, 1, 2]], 1]);
  const art = await redPicture(400, 200).webp().toBuffer();
  await upload(art, `scene=${scene}`);
  const added = layout().picture;
  await upload(JSON.stringify({ ...file, image: art.toString('base64') }));
  expect(layout().picture).toEqual(added);
  expect(added!.box).toEqual({ left: 0, top: 0, right: 4, bottom: 2 });
});

test('a bad file is refused with its cause, and leaves no scene', async () => {
  const { gm, ana, upload } = await mapTable();
  const noise = () =>
    sharp({
      create: {
        width: 700,
        height: 700,
        channels: 3,
        background: RED,
        noise: { type: 'gaussian', mean: 128, sigma: 60 },
      },
    });
  const [png, jpeg, webp] = await Promise.all([
    noise().png().toBuffer(),
    noise().jpeg().toBuffer(),
    noise().webp().toBuffer(),
  ]);
  const files = [
    ['', 'is empty'],
    ['%PDF-1.7', 'not a map'],
    ['<html><p>Not found</p></html>', 'not a map'],
    ['{"name": "a hero"}', 'not a map'],
    ['{"resolution": {"map_size": {"x": 4', 'cut short'],
    ['{"resolution": {"map_size": {"x": 4000, "y": 4}}}', '500 a side'],
    ...[png, jpeg, webp].map((whole) => [whole.subarray(0, whole.length / 2), 'cut short']),
    [Buffer.concat([png.subarray(0, png.length / 2), png.subarray(-12)]), 'damaged'],
    [await redPicture(33_000, 2).png().toBuffer(), '33000 × 2 pixels'],
  ];
  for (const [file, cause] of files) expect((await upload(file)).error).toContain(cause);
  expect((await upload(png, 'name=map', ana.pass.key)).error).toContain('Only the GM');
  expect(Object.keys(gm.desk.scenes)).toHaveLength(1);
});

test('a file over the limit is refused before it has been sent', async () => {
  const { host, gm } = await mapTable();
  const headers = { authorization: `Bearer ${gm.pass.key}`, 'content-length': 300 * 2 ** 20 };
  const post = request(`${host.origin}/api/tables/${gm.pass.table}/maps`, {
    method: 'POST',
    headers,
  });
  post.write('{');
  const [response] = await once(post, 'response');
  expect([response.statusCode, await text(response)]).toEqual([
    413,
    expect.stringContaining('200 MB'),
  ]);
  post.destroy();
});

test('a token’s picture is served only to those who know a creature that wears it', async () => {
  const { host, gm, ana, spectator, call } = await mapTable();
  const file = new Blob([await redPicture(900, 600).png().toBuffer()]);
  const { id: face } = bodyOf(await host.api.uploadFace(gm.pass, file));
  const creatures = [gm.id('Goblin 1')];
  await gm.must({ type: 'set-face', creatures, face });
  expect(
    await sharp(await (await call(`/faces/${face}`, ana.pass.key)).arrayBuffer()).metadata(),
  ).toMatchObject({ width: 256, height: 256 });
  await gm.must({ type: 'hide', creatures, on: true });
  expect((await call(`/faces/${face}`, ana.pass.key)).status).toBe(404);
  expect(await host.api.uploadFace(spectator.pass, file)).toMatchObject({ status: 403 });
  expect(await host.api.uploadFace(ana.pass, new Blob(['hello']))).toMatchObject({ status: 400 });
});

test('a person’s picture stays with what it has said, for those who saw it speak', async () => {
  const { host, gm, ana, call } = await mapTable();
  const file = new Blob([await redPicture(90, 60).png().toBuffer()]);
  const { id: face } = bodyOf(await host.api.uploadFace(gm.pass, file));
  const status = async () => (await call(`/faces/${face}`, ana.pass.key)).status;
  await gm.must({ type: 'add-person', name: 'Mayor', art: 'farmer', face, hidden: true });
  const mayor = gm.id('Mayor');
  await gm.must({ type: 'say', text: 'Who is there?', as: mayor });
  expect(await status()).toBe(404);
  await gm.must({ type: 'hide', creatures: [mayor], on: false });
  await gm.must({ type: 'say', text: 'Farewell.', as: mayor });
  await gm.must({ type: 'remove', creatures: [mayor] });
  expect(await status()).toBe(200);
});
