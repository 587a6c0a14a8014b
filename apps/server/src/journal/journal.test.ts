import { describe, expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';

async function journal() {
  const all = await gathering();
  const { host, gm } = all;
  const get = async ({ pass }, path: string) => {
    const body = await host.read(pass, path);
    return typeof body === 'string' ? JSON.parse(body) : body;
  };
  return {
    ...all,
    get,
    textOf: async (page: string, reader = gm) => (await get(reader, `handouts/${page}`)).text,
    titles: async (reader = gm) =>
      Object.values((await get(reader, 'journal')).pages)
        .map(({ folder, title }) => `${folder}/${title}`)
        .sort(),
    /** Its id is its path in small letters. */
    write(path: string, text = '', by = gm) {
      const [, folder = '', title] = /^(?:(.*)\/)?(.*)$/.exec(path)!;
      const handout = path.toLowerCase().replace(/\W/g, '-');
      return by.must({ type: 'write-handout', handout, folder, title, text });
    },
  };
}

describe('links', () => {
  test('outlast a rename after a restart, and nothing else in the page changes', async () => {
    const { host, gm, write, textOf } = await journal();
    await write('Town/Mill');
    await write('Road', 'To [[mill#Loft]],\r\n[it](Town/Mill.md) and `[[Mill]]`  \r\n');
    await host.restart(gm);
    await gm.must({ type: 'file-page', page: 'town-mill', title: 'Old Mill' });
    expect(await textOf('road')).toBe(
      'To [[Old Mill#Loft]],\r\n[it](Old%20Mill.md) and `[[Mill]]`  \r\n',
    );
  });

  test('keep their meaning when a namesake moves nearer, or their own page moves', async () => {
    const { gm, write, textOf } = await journal();
    for (const path of ['North/Inn', 'South/Inn']) await write(path);
    await write('North/Town/Road', '[[Inn]] [[../Inn]]');
    await gm.must({ type: 'move-folder', from: 'North/Town', to: 'South/Town' });
    expect(await textOf('north-town-road')).toBe('[[North/Inn]] [[North/Inn]]');
  });

  test('give no secret away, whatever a player renames their page to', async () => {
    const { gm, ana, write, textOf } = await journal();
    await write('Diary', '', ana);
    await ana.must({ type: 'show-handout', handout: 'diary', to: 'everyone' });
    await write('Notice', 'See [[Diary]]. %%He lies%%');
    await gm.must({ type: 'show-handout', handout: 'notice', to: 'everyone' });
    await ana.must({ type: 'file-page', page: 'diary', title: '100%%' });
    expect(await textOf('notice', ana)).toBe('See [100%-](page:diary).');
  });

  test('do not tell a player that the GM has a page of the name that they choose', async () => {
    const { gm, ana, write, textOf } = await journal();
    await write('Murderer', '');
    await write('Diary', '', ana);
    await ana.must({ type: 'show-handout', handout: 'diary', to: 'everyone' });
    await write('Notice', 'See [[Diary]].');
    await gm.must({ type: 'show-handout', handout: 'notice', to: 'everyone' });
    for (const title of ['Murderer', 'Baker']) {
      await ana.must({ type: 'file-page', page: 'diary', title });
      expect(await textOf('notice', ana)).toBe(`See [${title}](page:diary).`);
    }
  });

  test('tell a reader nothing of a page that is kept from them, even by its new name', async () => {
    const { gm, ana, write, textOf, get } = await journal();
    await write('Foes/Miller', '[[Notice]]');
    await write('Notice', 'Ask the [[Miller]]. %%He lies%%');
    await gm.must({ type: 'show-handout', handout: 'notice', to: 'everyone' });
    await gm.must({ type: 'file-page', page: 'foes-miller', title: 'Murderer' });
    expect(await textOf('notice', ana)).toBe('Ask the Miller.');
    expect((await get(gm, 'handouts/notice/context')).backlinks).toEqual(['foes-miller']);
    expect(await get(ana, 'handouts/notice/context')).toEqual({
      backlinks: [],
      versions: [],
      pins: [],
    });

    await gm.must({ type: 'show-handout', handout: 'foes-miller', to: [ana.seat.id] });
    expect(await textOf('notice', ana)).toBe('Ask the [Miller](page:foes-miller).');
  });
});

test('a reader’s links lead only to the things and places that they know', async () => {
  const { gm, ana, write, textOf } = await journal();
  const scene = gm.desk.partyScene;
  await gm.must({ type: 'place', monster: 'ghoul', count: 1, hidden: true });
  await gm.must({ type: 'set-scene', scene, fog: 'hand' });
  const outline = [
    [0, 0],
    [3, 0],
    [3, 3],
    [0, 3],
  ];
  await gm.must({ type: 'set-fog', scene, revealed: true, area: { outline } });
  const addresses = {
    hero: `creature:${gm.id('Wren')}`,
    ghoul: `creature:${gm.id('Ghoul')}`,
    shop: 'shop:first',
    seen: `spot:${scene}/1,1.5`,
    fogged: `spot:${scene}/19,1`,
    elsewhere: 'spot:crypt/1,1',
    scene: `scene:${scene}`,
    monster: 'monster:ghoul',
    item: 'item:axe',
  };
  await write(
    'Map',
    Object.entries(addresses)
      .map(([words, to]) => `[${words}](${to})`)
      .join(' '),
  );
  await gm.must({ type: 'show-handout', handout: 'map', to: 'everyone' });
  const linked = async () => (await textOf('map', ana)).match(/(?<=\[)\w+/g);
  expect(await linked()).toEqual(['hero', 'seen']);

  await gm.must({ type: 'rules', command: { type: 'set-shop', open: true } });
  expect(await linked()).toEqual(['hero', 'shop', 'seen']);
});

test('readers see only the folder that was shown, and later only what has changed', async () => {
  const { gm, ana, write, titles, get } = await journal();
  for (const path of ['Lies/Lore/Gods/Sun', 'Lies/Lore/Moon', 'Lies/Map']) await write(path);
  await gm.must({ type: 'show-folder', folder: 'Lies/Lore', to: 'everyone' });
  const { stamp } = await get(ana, 'journal');
  await gm.must({ type: 'show-handout', handout: 'lies-map', to: [ana.seat.id] });
  expect(Object.keys((await get(ana, `journal?since=${stamp}`)).pages)).toEqual(['lies-map']);
  expect(await titles(ana)).toEqual(['/Map', 'Lore/Gods/Sun', 'Lore/Moon']);
});

test('a player’s secret passage is for them and the GM', async () => {
  const { gm, ana, ben, write, textOf } = await journal();
  await write('Will', 'To Ben %%nothing%%', ana);
  await ana.must({ type: 'show-handout', handout: 'will', to: 'everyone' });
  expect([await textOf('will', gm), await textOf('will', ben)]).toEqual([
    'To Ben %%nothing%%',
    'To Ben',
  ]);
});

test('an earlier version and a deleted page are brought back, by their author alone', async () => {
  const { gm, ana, write, textOf, get } = await journal();
  for (const text of ['First', 'Second']) await write('Plot', text);
  await gm.must({ type: 'show-handout', handout: 'plot', to: 'everyone' });
  const { revision } = (await get(gm, 'handouts/plot/context')).versions[1];
  expect(await get(ana, `handouts/plot/versions/${revision}`)).toBe(404);
  await gm.must({ type: 'remove-handout', handout: 'plot' });
  expect(await get(ana, 'handouts/plot')).toBe(404);
  await gm.must({ type: 'bin-pages', pages: ['plot'], on: false });
  await gm.must({ type: 'restore-version', page: 'plot', revision });
  expect(await textOf('plot', ana)).toBe('First');
});

test('a scene’s notes come and go with it, but not once they have been worked on', async () => {
  const { gm, titles } = await journal();
  await gm.must({ type: 'generate-scene', name: 'Pit', seed: 'a', size: 'small', stocked: false });
  const [{ page }] = Object.values(gm.table.scene!.notes);
  const { action } = gm.desk.undo!;
  await gm.must({ type: 'undo', action });
  expect(await titles()).toEqual([]);
  await gm.must({ type: 'redo', action });
  expect(await titles()).toEqual(['Pit/Seed a, small']);
  await gm.must({ type: 'file-page', page, folder: 'Kept' });
  await gm.must({ type: 'undo', action });
  expect(await titles()).toEqual(['Kept/Seed a, small']);
});
