// The browser's story buttons, pressed against a real server.
import { readFileSync } from 'node:fs';
import { rectangle } from '@dodeca/maps';
import type { Listing } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { ADVENTURES } from '../../apps/server/src/adventures/adventures.ts';
import { bodyOf, Host } from '../../apps/server/src/testing/host.ts';
import type { Visitor } from '../../apps/server/src/testing/visitor.ts';
import { cues as crazyCues } from '../../apps/web/src/rules/crazy-dungeon/cues.ts';
import { Tabletop } from '../../apps/web/src/shell/connection/tabletop.svelte.ts';
import { TABLE_CUES } from '../../apps/web/src/table/story/cues.ts';
import { storyOf } from '../../apps/web/src/table/story/story.ts';
import { cues as xCues } from '../../apps/web/src/rules/x-dice/cues.ts';

const RULE_CUES = { 'crazy-dungeon': crazyCues, 'x-dice': xCues };

/** The buttons of the open scene's story, as they stand now. */
async function buttonsOf(host: Host, gm: Visitor, site = {}) {
  await gm.caughtUp();
  const scene = gm.table.scene!;
  const cues = { ...TABLE_CUES, ...RULE_CUES[gm.table.rules.id] };
  const top = new Tabletop(gm as never, {});
  const tools = ['Ranks', 'Recap', 'Time and rest', 'XP and levels'];
  const pages = Object.entries(bodyOf(await host.api.journal<Listing>(gm.pass, 'journal')).pages);
  const passages = storyOf(scene).map(async (passage) => {
    const { text } = bodyOf(await host.api.text(gm.pass, `handouts/${passage.page}`));
    return [...text.matchAll(/\[([^[\]]+)\]\(([a-z]+)\)/g)].flatMap(([link, label, verb]) =>
      cues[verb](label, top, {
        scene,
        passage,
        link,
        tools,
        pages,
        selected: [],
        panels: {},
        ...site,
      }).map((button) => ({
        ...button,
        link,
        passage,
      })),
    );
  });
  return (await Promise.all(passages)).flat();
}

const namesOf = (gm: Visitor, ids: string[]) => ids.map((id) => gm.table.creatures[id]!.name);

/** What each button for a door or for monsters means, in every scene. None may be in doubt. */
async function meaningsIn(host: Host, gm: Visitor) {
  const meanings = {};
  for (const scene of Object.keys(gm.desk.scenes)) {
    await gm.must({ type: 'open-scene', scene });
    for (const { passage, words, pointing, problem, act } of await buttonsOf(host, gm)) {
      expect({ words, problem }).toEqual({ words, problem: undefined });
      if (pointing?.at !== 'fight') expect(act, words).not.toBeNull();
      if (!pointing) continue;
      const { at, chosen } = pointing;
      meanings[`${parseInt(passage.title)}. ${words}`] =
        at === 'door'
          ? gm.table.scene!.layout.doors[chosen[0]]!.kind
          : at === 'fight'
            ? chosen.length
            : namesOf(gm, chosen).join();
    }
  }
  return meanings;
}

/** Version 0.1 gave a `letter` to a lone monster too, and it keeps that until it is seen. */
const meant = (letter = '') => ({
  'bone-king': {
    '1. Start the fight': 6,
    '3. Pim leaves': `Pim${letter}`,
    '6. Start the fight': 4,
    '6. Reveal: Ghoul': `Ghoul${letter}`,
    '6. Open the secret door': 'secret',
    '8. Open the iron door': 'locked',
    '9. Start the fight': 4,
    '9. King Osric leaves': `King Osric${letter}`,
  },
  'drowned-well': {
    '2. Start the fight': 7,
    '3. Open the sluice door': 'locked',
    '4. Start the fight': 4,
    '4. Reveal: Ghoul': `Ghoul${letter}`,
  },
});

const ADDED_SINCE = {
  'bone-king': {
    '7. Start the fight': 3,
    '7. Toll Troll leaves': 'Toll Troll',
    '12. Start the fight': 4,
    '13. Reveal: Hungry Chest': 'Hungry Chest',
    '13. Start the fight': 1,
    '15. Open the brass door': 'locked',
    '16. Start the fight': 2,
  },
};

describe.each(ADVENTURES)('every button of $name means what its passage says', ({ id, rules }) => {
  test('in a new table', async () => {
    const host = await new Host().start();
    const table = { name: 'Night', rules, adventure: id };
    const pass = bodyOf(await host.api.createTable(host.server.hostKey, table));
    expect(await meaningsIn(host, await host.visit(pass).is('live'))).toEqual({
      ...meant()[id],
      ...ADDED_SINCE[id],
    });
  });

  test('in a table that version 0.1 stored', async () => {
    const host = await new Host().start();
    const file = new Blob([
      readFileSync(new URL(`testing/version-0.1/${id}.dodeca`, import.meta.url)),
    ]);
    const { table, key } = bodyOf(await host.api.importTable(host.server.hostKey, file));
    expect(await meaningsIn(host, await host.visit({ table, key }).is('live'))).toEqual(
      meant(' A')[id],
    );
  });
});

/** Two rooms side by side, with a passage in the western one, which has an alcove round a corner. */
async function twoRooms(text: string, rules = 'crazy-dungeon') {
  const host = await new Host().start();
  const gm = await host.openTable(rules);
  await gm.must({ type: 'add-hero', hero: gm.table.heroes[0]!.id });
  await gm.must({ type: 'new-scene', name: 'Cellar', size: { width: 30, height: 20 } });
  const scene = gm.table.scene!.id;
  const put = (kind, value) => gm.must({ type: 'put', scene, fixture: { kind, value } });
  await gm.must({
    type: 'paint',
    scene,
    paint: 'floor',
    shapes: [
      rectangle([2, 2], [10, 7]),
      rectangle([7, 7], [10, 15]),
      rectangle([10, 3], [11, 4]),
      rectangle([11, 2], [16, 7]),
      rectangle([3, 1], [4, 2]),
    ],
  });
  await put('doors', { line: [10, 3, 10, 4], kind: 'door', open: false });
  await put('notes', { at: [3.5, 3.5], text: `# 1. West\n${text}` });
  const button = async (words: string) =>
    (await buttonsOf(host, gm)).find((each) => each.words.includes(words))!;
  return {
    host,
    gm,
    put,
    button,
    press: async (words: string) => (await button(words)).act(),
    doors: () => Object.entries(gm.table.scene!.layout.doors),
    async place(monster: string, at: [number, number], hidden = false) {
      const before = gm.table.creatures;
      await gm.must({ type: 'place', monster, count: 1, at, hidden });
      return Object.keys(gm.table.creatures).find((id) => !before[id])!;
    },
    async point(words: string, meaning) {
      const { passage, link } = await button(words);
      await gm.must({ type: 'point-button', scene, note: passage.id, link, meaning });
    },
  };
}

test('a door’s button asks which, and opens the one pointed at, not a nearer secret one', async () => {
  const { put, button, press, point, doors } = await twoRooms('[the iron door](door)');
  expect(await button('iron')).toMatchObject({ done: false, act: expect.any(Function) });
  await put('doors', { line: [3, 2, 4, 2], kind: 'secret', open: false });
  expect(await button('iron')).toMatchObject({ act: null, problem: 'Which door?' });

  await point('iron', { door: doors().find(([, { kind }]) => kind === 'door')![0] });
  await press('iron');
  expect(doors().flatMap(([, { kind, open }]) => (open ? kind : []))).toEqual(['door']);
  expect(await button('iron')).toMatchObject({ done: true });
});

test('reveal and leave reach no monster in another room, unless the GM points at it', async () => {
  const { gm, button, press, place, point } = await twoRooms('[Ghoul](reveal) [Ghoul](leave)');
  const beyond = await place('ghoul', [12, 3], true);
  expect(await button('Reveal')).toMatchObject({
    act: null,
    problem: 'No monster called “Ghoul” is in this room.',
  });
  const here = await place('ghoul', [5, 4], true);
  await press('Reveal');
  expect([here, beyond].map((id) => gm.table.creatures[id]!.concealed)).toEqual([false, true]);
  await press('leaves');
  expect([here, beyond].map((id) => id in gm.table.creatures)).toEqual([false, true]);
  expect(await button('leaves')).toMatchObject({ done: true });

  await point('leaves', { monsters: [beyond] });
  await press('leaves');
  expect(gm.table.creatures[beyond]).toBeUndefined();
});

test('a fight round a corner is not ticked, and takes in those pointed at', async () => {
  const { gm, button, press, place, point } = await twoRooms('[Start the fight](fight)');
  const rat = await place('rat', [7, 14]);
  expect(await button('fight')).not.toMatchObject({ done: true });
  await point('fight', { monsters: [rat] });
  await press('fight');
  expect(Object.keys(gm.table.fight!.combatants)).toContain(rat);
});

test('the buttons of a page with no pin go by the open scene, unless it is pinned in another', async () => {
  const { host, gm, place, doors } = await twoRooms('[the door](door) [Rat](leave)');
  const unpinned = (site = {}) => buttonsOf(host, gm, { passage: null, ...site });
  await place('rat', [13, 4]);
  const [door, leave] = await unpinned();
  expect(leave.problem).toBeUndefined();
  await door.act();
  expect(doors()[0][1].open).toBe(true);

  await place('rat', [7, 14]);
  expect((await unpinned())[1]).toMatchObject({ act: null, problem: 'Which monsters?' });
  expect((await unpinned({ elsewhere: 'Crypt' }))[0].problem).toContain('pinned in Crypt');
});

test('a button whose name matches nothing says so, and is not ticked', async () => {
  const { host, gm } = await twoRooms(
    ['loot', 'handout', 'scene', 'tool', 'roll', 'damage', 'reveal', 'leave', 'fight']
      .map((verb) => `[Nonesuch](${verb})`)
      .concat('[the secret door](door)')
      .join('\n'),
  );
  const buttons = await buttonsOf(host, gm);
  expect(buttons.map(({ act, done, problem }) => [act, done, typeof problem])).toEqual(
    Array(10).fill([null, undefined, 'string']),
  );
});

test.each(['crazy-dungeon', 'x-dice'])('damage takes a formula in %s', async (rules) => {
  const { host, gm, press } = await twoRooms('[1d6+1](damage)', rules);
  const { name } = Object.values(gm.table.creatures)[0]!;
  const before = gm.hp(name)!;
  host.env.dice = () => 2;
  await press('1d6+1');
  expect([before - gm.hp(name)!, gm.lines]).toEqual([
    3,
    expect.arrayContaining([`The GM deals 3 damage to ${name}`]),
  ]);
});
