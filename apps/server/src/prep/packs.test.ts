import { readdirSync } from 'node:fs';
import { PrepApi } from '@dodeca/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bodyOf, Host } from '../testing/host.ts';
import { mapTable, redPicture, redShare } from '../testing/map-table.ts';
import type { Visitor } from '../testing/visitor.ts';
import { unzip, zip } from '../testing/zips.ts';

const prepOf = ({ api }: Host, { pass }: Visitor) => new PrepApi({ api, pass });
const ALL = { id: 'first', leave: [], own: [] };

/** A pack of a pictured scene, with a person's face and a page's picture, and an empty table to take it. */
async function packed() {
  const { host, gm, upload } = await mapTable();
  const png = await redPicture(700, 600).png().toBuffer();
  const { scene } = await upload(png, 'name=Cave 7x6.png');
  const face = bodyOf(await host.api.uploadFace(gm.pass, new Blob([png]))).id;
  const picture = bodyOf(await host.api.uploadHandoutPicture(gm.pass, new Blob([png]))).id;
  await gm.must({ type: 'add-person', name: 'Marl', art: 'cowled', face });
  await gm.must({
    type: 'write-handout',
    handout: 'cave',
    title: 'Cave',
    text: `![](picture:${picture})`,
  });
  await gm.must({ type: 'pin-to-map', page: 'cave', scene, at: [1, 1], note: 'pin' });
  const file = bodyOf(
    await prepOf(host, gm).make({ name: 'The cave', picked: [`scene:${scene}`], left: [] }),
  );
  const to = await host.openTable();
  return { host, file, to, prep: prepOf(host, to), scene, ids: [face, picture] };
}

test('a pack goes to another table with its pictures, once however often it is asked', async () => {
  const { host, file, to, prep, ids } = await packed();
  const preview = bodyOf(await prep.upload(file));
  expect(preview).toMatchObject({
    name: 'The cave',
    takenBefore: false,
    things: [{ kind: 'scene' }, { name: 'Cave' }],
  });
  expect(await host.store.fileNames(to.pass.table)).toEqual([]);

  await host.restart(to);
  expect(await prep.take(preview.id, ALL)).toMatchObject({ status: 410 });
  const { id } = bodyOf(await prep.upload(file));
  bodyOf(await prep.take(id, ALL));
  bodyOf(await prep.take(id, ALL));
  await host.restart(to);
  const scenes = Object.keys(to.desk.scenes).filter((each) => each !== to.desk.partyScene);
  expect(scenes).toHaveLength(1);
  await to.must({ type: 'open-scene', scene: scenes[0]! });

  const { layout, notes } = to.table.scene!;
  const { text } = bodyOf(
    await host.api.text(to.pass, `handouts/${Object.values(notes!)[0]!.page}`),
  );
  const paths = [
    `pictures/${layout.picture!.id}/0-1-1`,
    `faces/${to.table.creatures[to.id('Marl')]!.face}`,
    `handout-pictures/${/picture:(\w+)/.exec(text)![1]}`,
  ];
  for (const path of paths)
    expect(await redShare(bodyOf(await host.api.download(to.pass, path)))).toBe(1);
  expect(paths.join()).not.toMatch(new RegExp(ids.join('|')));
  expect(bodyOf(await prep.upload(file)).takenBefore).toBe(true);
});

test('a bad pack is refused with the cause and the place, and leaves nothing', async () => {
  const { host, file, to, prep, scene } = await packed();
  vi.stubEnv('TMPDIR', host.dataDir);
  onTestFinished(() => void vi.unstubAllEnvs());
  const bytes = Buffer.from(await file.arrayBuffer());
  const files = await unzip(bytes);
  const path = `entries/scene/${scene}.json`;
  const tile = Object.keys(files).find((name) => name.endsWith('0-0-0.webp'))!;
  const withFile = (name: string, content?: Buffer | string) => {
    const { [name]: _, ...rest } = files;
    return zip(content ? { ...rest, [name]: content } : rest);
  };
  const edited = (name: string, edit: (data) => unknown) => {
    const data = JSON.parse(String(files[name]));
    edit(data);
    return withFile(name, JSON.stringify(data));
  };
  const marl = (data) => Object.values(data.creatures)[0];
  const trap = {
    kind: 'trap',
    who: 'hero',
    name: 'Pit',
    does: [{ kind: 'damage', amount: 'lots' }],
  };
  const outline = [
    [1, 1],
    [2, 1],
    [2, 2],
  ];

  const climbing = (await withFile('xx/xx/evil', 'x')).toString('latin1');
  const cases: [Buffer | Promise<Buffer>, RegExp][] = [
    [Buffer.from('Dear GM'), /^That file is not a pack/],
    [bytes.subarray(0, -40), /cut short/],
    [
      Buffer.from(climbing.replaceAll('xx/xx/evil', '../../evil'), 'latin1'),
      /climbs out of its folder, to ..\/..\/evil/,
    ],
    [withFile('pack.json'), /has no pack.json/],
    [edited('pack.json', (data) => (data.version = 2)), /newer version/],
    [
      edited('pack.json', (data) => data.entries.push(data.entries[0])),
      /lists entries\/scene\/\w+.json twice/,
    ],
    [withFile(path), /entries\/scene\/\w+.json is missing/],
    [withFile(path, '{"name":'), /entries\/scene\/\w+.json is not JSON/],
    [withFile(path, '['.repeat(9000) + ']'.repeat(9000)), /nested too deep/],
    [withFile(path, Buffer.alloc(17 * 2 ** 20)), /is over 16 MB/],
    [
      edited(path, (data) => (data.layout.width = 501)),
      /^In “Cave.*”, entries.*at most 500 cells. See layout.width.$/,
    ],
    [edited(path, (data) => (data.explored = {})), /cannot have a field “explored”/],
    [
      edited(path, (data) => (marl(data).side = 'party')),
      /must be foes, neutral or allies. See creatures.\w+.side/,
    ],
    [edited(path, (data) => (marl(data).at = [99, 1])), /is off the map/],
    [edited(path, (data) => (marl(data).numbers = { hp: 1 })), /See creatures.\w+.numbers/],
    [
      edited(
        path,
        (data) => (data.triggers.a = { name: 'Pit', outline, repeats: false, effects: [trap] }),
      ),
      /formula.*See triggers.a.$/,
    ],
    [
      edited(
        path,
        (data) => (data.layout.ground[0] = { floor: [], water: [], walls: [[0, 0, 400, 400]] }),
      ),
      /out of its square/,
    ],
    [withFile(tile), /0-0-0.webp is missing/],
    [withFile(tile, '<svg onload="alert(1)"/>'), /0-0-0.webp: It is not a WebP/],
    [withFile(tile, await redPicture(600, 10).webp().toBuffer()), /over 512 pixels a side/],
  ];
  for (const [bad, reason] of cases)
    expect(await prep.upload(new Blob([await bad])), String(reason)).toMatchObject({
      status: 400,
      reason: expect.stringMatching(reason),
    });

  const { id, things } = bodyOf(await prep.upload(file));
  const scratch = () => readdirSync(host.dataDir).filter((name) => name.endsWith('.part'));
  expect(await prep.take(id, { ...ALL, leave: things.map(({ key }) => key) })).toMatchObject({
    reason: 'Nothing is chosen.',
  });
  for (let count = 1; count < 100; count++)
    await to.must({ type: 'new-scene', name: 'Full', size: { width: 1, height: 1 } });
  expect(await prep.take(id, ALL)).toMatchObject({
    reason: 'A table has room for 100 scenes. Delete one first.',
  });
  expect([await host.store.fileNames(to.pass.table), scratch().length]).toEqual([[], 1]);
  await prep.drop(id);
  expect([scratch(), host.complaints]).toEqual([[], []]);
});

test('a built-in adventure is taken into a table of either rule set', async () => {
  const host = await new Host().start();
  for (const rules of ['crazy-dungeon', 'x-dice']) {
    const gm = await host.openTable(rules);
    const prep = prepOf(host, gm);
    for (const { id } of bodyOf(await prep.list()).adventures) {
      const { things } = bodyOf(await prep.preview(id));
      bodyOf(await prep.take(id, { ...ALL, id }));
      const names = bodyOf(await prep.list()).things.map(({ name }) => name);
      expect(things.filter(({ name, cannot }) => !cannot && !names.includes(name))).toEqual([]);
    }
  }
});
