import { housed, houseListsOf, type OwnItem, stackId } from '@dodeca/adventuring/public';
import { itemRulings, itemSecrecy } from '@dodeca/adventuring/testing';
import { Rehearsal, stageTable } from '@dodeca/engine';
import { expect, test } from 'vitest';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { newBuild } from '../characters/build.ts';
import { HERO_FILE } from '../characters/saving.ts';
import { workshopFor } from '../characters/workshop.ts';
import { xDice } from '../index.ts';
import { armorClass } from '../rolls/armor-class.ts';
import { hero, monster } from '../testing/creatures.ts';
import { party, skirmish } from '../testing/party.ts';
import { attack, carrying, lost, optionLike, optionOf, play, refusal } from '../testing/rounds.ts';
import { ROUND } from '../time/clock.ts';
import { ARMS_TERMS } from './arms.ts';
import { LISTS } from './items.ts';
import { magicItemSchema } from './power-schemas.ts';

const cast = {
  rules: xDice,
  round: ROUND,
  hero: () => hero({ fighter: 1 }, { gold: 20 }),
  monster,
  check: { skill: 'find-traps' },
  award: {},
  arms: ARMS_TERMS,
  terms: ABILITY_TERMS,
  file: HERO_FILE,
  listed: 'dagger',
};

itemRulings(cast);
itemSecrecy(cast);

const PLAIN = { name: 'Brand', art: 'ring', words: '', price: 5, load: 0, heals: null };
const having = (item: Partial<OwnItem>) => ({
  particulars: [{ item: magicItemSchema.parse({ ...PLAIN, id: 'own-1', ...item }), count: 1 }],
});
const face = { name: 'Oddity', art: 'ring', words: '', price: 1 };

test('a magic item of the release keeps the id of its stack', () => {
  const [lot] = carrying({ kind: 'wand', spell: 'sleep' }, 5).particulars;
  expect(stackId({ ...lot!, spent: 2 })).toBe('own-knn6mb');
});

test('an own weapon deals the wielder’s dice and its rider, and its bonus counts for it alone', () => {
  const sword = having({
    weapon: { class: 'melee', onHit: [{ kind: 'damage', amount: '1d4', of: 'fire' }] },
    abilities: [
      {
        name: 'Keen',
        when: 'always',
        to: 'self',
        does: [{ kind: 'modifier', on: 'attack', amount: 2 }],
      },
    ],
  });
  const table = attack(hero({ fighter: 1 }, sword), monster(), [7, 5, 3], 'own-1');
  expect([lost(table, 'Foe'), table.creature('Hero').sheet.wields]).toEqual([8, 'own-1']);
  expect(
    lost(attack(hero({ fighter: 1 }, { ...sword, wields: 'own-1' }), monster(), [7]), 'Foe'),
  ).toBe(0);
});

test('an unidentified magic weapon hides its bonus, and adds it under the name of its face', () => {
  const sword = having({ power: { kind: 'weapon', weapon: 'sword', bonus: 2 }, face });
  const table = skirmish({ Hero: hero({ fighter: 1 }, sword) }, { Foe: monster() });
  expect(optionOf(table, 'Hero', 'own-1')?.summary).toBe('Roll 1d20+1, deal 1d6');
  play(table, 'Hero', 'own-1', 'Foe', [7, 3]);
  expect(lost(table, 'Foe')).toBe(5);
  expect(JSON.stringify(table.feed.party)).not.toMatch(/Brand|Magic/);
});

test('an unidentified wand casts its spell when it is tried, and names neither it nor its charges', () => {
  const wand = having({ power: { kind: 'wand', spell: 'magic-missile' }, charges: 7, face });
  const table = skirmish({ Hero: hero({ 'magic-user': 1 }, wand) }, { Foe: monster() });
  play(table, 'Hero', optionLike(table, 'Hero', 'try-foe').id, 'Foe', [4]);
  expect(lost(table, 'Foe')).toBeGreaterThanOrEqual(4);
  expect(table.creature('Hero').sheet).toMatchObject({ particulars: [{ spent: 1 }] });
  expect(JSON.stringify([table.feed.party, table.view('party')])).not.toMatch(
    /Brand|missile|charge/i,
  );
});

test('own armour gives its AC, and a Thief wears none of metal', () => {
  const suit = having({ armor: { protection: 17, class: 'metal' } });
  expect(armorClass(hero({ fighter: 1 }, { ...suit, armor: 'own-1' }))).toBe(17);
  const table = party({ Hero: hero({ thief: 1 }, suit) });
  const wearing = { type: 'do-chore', chore: 'wear', creature: table.id('Hero') };
  expect(refusal(table, { ...wearing, stack: stackId(suit.particulars[0]!) })).toBe(
    'A Thief wears leather at most.',
  );
});

test('the builder sells the table’s armour, and takes back what has been hidden', () => {
  const table = party({});
  const armor = { protection: 15, class: 'soft' };
  table.rule({ type: 'save-own-item', id: null, item: { ...PLAIN, armor, listed: true } });
  table.rule({ type: 'amend-list', item: 'axe', hidden: true });
  const { world } = table.state.game;
  const thrown = { scores: [10, 10, 10, 10, 10, 10], gold: 30, tries: 1 };
  const shop = housed(workshopFor({ ...world, thrown }), LISTS, houseListsOf(world.trade));
  const draft = { ...newBuild(), classes: ['fighter' as const], purchases: ['axe'] };
  const tile = shop.shelvesOf('gear', draft)[1]!.tiles.find(({ name }) => name === 'Brand')!;
  const { build, lost: gone } = shop.choose(draft, tile.choice);
  expect(gone).toEqual([{ what: 'Axe', why: 'not for sale at this table' }]);
  expect(shop.paperOf(build).figures).toMatchObject({ AC: '15', Gold: '25 gp' });
  expect(shop.draftSchema.parse(build)).toEqual(build);
});

test('a rehearsal’s Magic User uses a wand of a spell that it does not know', () => {
  const wand = carrying({ kind: 'wand', spell: 'magic-missile' }, 5);
  const wizard = hero({ 'magic-user': 9 }, { ...wand, hp: 200, maxHp: 200 });
  const table = party({ Hero: wizard }, { Foe: monster({ hp: 5, maxHp: 5 }) });
  const rehearsal = new Rehearsal(xDice, stageTable(xDice, table.state), 1);
  rehearsal.run();
  expect(rehearsal.tally.lengths).toEqual([1]);
});
