import { expect, test } from 'vitest';
import { sheetView } from './sheet-view.ts';
import { hunter, monster, thief } from '../testing/index.ts';
import { NEW_WORLD } from '../world.ts';

const viewOf = (sheet: Parameters<typeof sheetView>[0]) => sheetView(sheet, NEW_WORLD, false);

test('a hero’s sheet has every sum done', () => {
  const sheet = hunter({
    strength: 2,
    dexterity: 4,
    weapon: 'long-bow',
    armor: 'scale-mail',
    items: { arrow: 13 },
  });
  expect(viewOf(sheet)).toMatchObject({
    title: 'Human Hunter · Rank 1',
    attacks: [
      { name: 'Long Bow', mark: 'a1', roll: '5d12−2', damage: '1d8+1' },
      { name: 'Unarmed' },
    ],
    defence: { roll: '4d12−2', penalties: ['Scale Mail −2'], armor: { stops: 3 } },
    pack: { load: '5½ of 6', free: { label: '½ free' }, warning: null },
  });
});

test('a pack that the GM overfills says so', () => {
  expect(viewOf(thief({ items: { pole: 2 } }))).toMatchObject({
    pack: { free: null, warning: 'Over the limit by 1: −1 on Dexterity rolls' },
  });
});

test('a monster’s title gives its size, types and Challenge Rank', () => {
  const { title } = viewOf(monster({ types: ['animal', 'outsider'] }));
  expect(title).toBe('Medium Animal and Outsider · Challenge Rank 1');
});
