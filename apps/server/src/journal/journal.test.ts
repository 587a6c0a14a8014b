import { plainText } from '@dodeca/protocol';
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

  test('by reference are followed, listed and mended like any other', async () => {
    const { gm, ana, write, textOf, get } = await journal();
    await write('Foes/Mill', '');
    await write('Notice', 'To [the mill][m].\n\n[m]: Foes/Mill.md');
    await gm.must({ type: 'show-handout', handout: 'notice', to: 'everyone' });
    expect((await get(gm, 'handouts/foes-mill/context')).backlinks).toEqual(['notice']);
    expect(await textOf('notice', ana)).toBe('To the mill.\n\n');
    await gm.must({ type: 'file-page', page: 'foes-mill', title: 'Ruin' });
    expect(await textOf('notice')).toContain('To [the mill](Ruin.md).');
  });

  test('make no page longer than it can be, and only its author is told', async () => {
    const { gm, ana, write, textOf } = await journal();
    const [links, title] = ['[[A]]'.repeat(2000), 'A'.repeat(50)];
    await write('A', '', ana);
    await write('List', links, ana);
    expect(await ana.send({ type: 'file-page', page: 'a', title })).toMatchObject({
      reason: 'With its links mended, “List” would be longer than a page can be.',
    });
    await write('B', '');
    await write('Other', links.replaceAll('A', 'B'), ana);
    await gm.must({ type: 'show-handout', handout: 'b', to: 'everyone' });
    await gm.must({ type: 'file-page', page: 'b', title: `B${title}` });
    expect(await textOf('other', ana)).toHaveLength(links.length);
  });

  test('do not tell a player that the GM has a page of the name that they choose', async () => {
    const { gm, ana, write, textOf } = await journal();
    await write('Murderer', '');
    await write('Thief.md', '');
    await write('Diary', '', ana);
    await ana.must({ type: 'show-handout', handout: 'diary', to: 'everyone' });
    await write('Notice', 'See [[Diary]].');
    await gm.must({ type: 'show-handout', handout: 'notice', to: 'everyone' });
    for (const title of ['Murderer', 'Baker', 'Thief.md']) {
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

test('a roll that has to wait for another page keeps its dice', async () => {
  const { host, gm, write } = await journal();
  await write('Loot', '| d2 | Loot |\n|-|-|\n| 1 | Gold |\n| 2 | Dust |');
  await write('Road', '| d2 | Road |\n|-|-|\n| 1 | Rain |\n| 2 | [[Loot]] |');
  await host.restart(gm);
  host.dice.faces = [2, 1];
  await gm.must({ type: 'roll-on-table', page: 'road', table: 0 });
  expect(plainText(gm.seen.feed.entries.at(-1)!.card!.outcome)).toBe('Gold');
});

test('the GM takes down what a seat that is gone had shown, and can keep it', async () => {
  const { gm, ana, ben, write, titles } = await journal();
  await write('Mine/Rant', 'Rude', ana);
  await write('Diary', 'Private', ana);
  await ana.must({ type: 'show-handout', handout: 'mine-rant', to: 'everyone' });
  const takeDown = (handout: string, by = gm) => by.send({ type: 'remove-handout', handout });
  expect((await takeDown('mine-rant')).ok).toBe(false);
  await gm.must({ type: 'remove-seat', seat: ana.seen.seat!.id });
  expect([(await takeDown('diary')).ok, (await takeDown('mine-rant', ben)).ok]).toEqual([
    false,
    false,
  ]);
  expect((await takeDown('mine-rant')).ok).toBe(true);
  expect(await titles(ben)).toEqual([]);
  await gm.must({ type: 'bin-pages', pages: ['mine-rant'], on: false });
  expect(await titles()).toEqual(['/Rant']);
});
