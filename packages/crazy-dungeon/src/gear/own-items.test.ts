import {
  housed,
  houseListsOf,
  type OwnItem,
  searchBook,
  termsOf,
  withHouseGear,
} from '@dodeca/adventuring/public';
import { itemRulings, itemSecrecy } from '@dodeca/adventuring/testing';
import { expect, test } from 'vitest';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { newBuild } from '../characters/build.ts';
import { HERO_FILE } from '../characters/saving.ts';
import { readyMade } from '../characters/testing.ts';
import { workshopFor } from '../characters/workshop.ts';
import { crazyDungeon } from '../index.ts';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { camp } from '../testing/camp.ts';
import { fighter, hunter, magicUser, monster } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { ROUND } from '../time/clock.ts';
import { ARMS_TERMS } from './arms.ts';
import { kitFor } from './kit.ts';

const cast = {
  rules: crazyDungeon,
  round: ROUND,
  hero: () => fighter({ strength: 3, gold: 20 }),
  monster,
  check: { score: 'dexterity' },
  award: {},
  arms: ARMS_TERMS,
  terms: ABILITY_TERMS,
  file: HERO_FILE,
  listed: 'dagger',
};

itemRulings(cast);
itemSecrecy(cast);

const PLAIN = {
  id: 'own-1',
  name: 'Brand',
  art: 'ring',
  words: '',
  price: 5,
  load: 1,
  heals: null,
};
const having = (item: Partial<OwnItem>, count = 1) => ({
  particulars: [{ item: { ...PLAIN, ...item }, count }],
});
const weapon = { class: 'melee', damage: '1d8' };

test('an unidentified sword is offered by its face, and strikes with all that it is', () => {
  const sword = having({
    weapon: { ...weapon, damage: '2d6', onHit: [{ kind: 'damage', amount: '1d4', of: 'fire' }] },
    abilities: [
      {
        name: 'Keen',
        when: 'always',
        to: 'self',
        does: [{ kind: 'modifier', on: 'attack', amount: 2 }],
      },
    ],
    face: { name: 'Old sword', art: 'ring', words: '', price: 1, damage: '1d8' },
  });
  const fight = duel(fighter(sword), monster());
  expect(fight.attacker.option('own-1')).toMatchObject({
    name: 'Old sword',
    summary: 'Roll 2d12, deal 1d8',
  });
  fight.attack({ with: 'own-1', attacker: [5, 2], defender: [6], damage: [3, 4], after: [2] });
  expect(fight.defender.hpLost).toBe(9);
  expect(JSON.stringify(fight.table.feed.party)).not.toMatch(/Brand|Keen/);
});

test('a sheet gives a weapon’s bonus to that weapon alone, whichever is in hand', () => {
  const does = [{ kind: 'modifier', on: 'attack', amount: 2 } as const];
  const sword = having({ weapon, abilities: [{ name: 'Keen', when: 'always', to: 'self', does }] });
  for (const wields of ['own-1', undefined]) {
    const { table } = duel({ ...fighter(sword), ...(wields && { wields }) }, monster());
    const [sheet] = Object.values(table.view('party').creatures).flatMap(
      (each) => each.sheet ?? [],
    );
    const keen = sheet.attacks.filter(({ roll }) => roll.endsWith('+2'));
    expect(keen.map(({ name }) => name)).toEqual(['Brand']);
    expect(sheet.abilities?.[0].summary).toBe(wields && 'Brand. Its bearer has +2 to attack.');
  }
});

test('a listed weapon keeps its curse when it is bought in the builder', () => {
  const party = camp(fighter());
  const id = party.invent('Rapier', { weapon, listed: true, price: 12, cursed: true });
  party.gm('build-hero', { build: readyMade('Brogg', { purchases: [id], armor: null }) });
  expect(party.table.creature('Brogg').sheet).toMatchObject({
    particulars: [{ item: { cursed: true } }],
  });
});

test('own armour stops damage and hinders as its weight does', () => {
  const suit = having({ armor: { protection: 4, class: 'medium' } });
  const fight = duel(monster(), { ...fighter(suit), armor: 'own-1' });
  fight.attack({ attacker: [8], defender: [9], damage: [6] });
  expect(fight.defender.hpLost).toBe(2);
  expect(fight.card().damage?.modifiers).toEqual([{ name: 'Brand', amount: -4 }]);
});

test('a weapon with one charge is gone once thrown, hit or miss', () => {
  const fight = duel(
    fighter(having({ weapon: { ...weapon, class: 'missile' }, charges: 1 })),
    monster(),
  );
  fight.attack({ with: 'own-1', attacker: [1], defender: [9] });
  expect(fight.attacker.sheet).toMatchObject({ particulars: [] });
  expect(fight.attacker.sheet.wields).toBeUndefined();
});

test('an own bow spends arrows and takes a Hunter’s Power, and a martial weapon is closed to a Magic-User', () => {
  const bow = having({
    weapon: { class: 'missile', damage: '1d6+1', ammunition: 'arrow', martial: true },
  });
  const fight = duel(hunter({ ...bow, power: 'triple', items: { arrow: 4 } }), monster());
  expect(fight.attacker.option('own-1-triple')?.summary).toContain('3d6+3');
  fight.attack({ with: 'own-1', attacker: [1, 1], defender: [9] });
  expect(fight.attacker.items).toEqual({ arrow: 3 });
  expect(duel(magicUser(bow), monster()).attacker.option('own-1')?.barred).toBe(
    'Not a weapon for a Magic-User',
  );
});

test('the builder, the table and the rule book go by the house lists', () => {
  const party = camp(fighter());
  const id = party.invent('Rapier', { weapon, listed: true, price: 12 });
  party.gm('amend-list', { item: 'axe', hidden: true });
  party.gm('amend-list', { item: 'dagger', price: 2 });
  const [house, kit] = [houseListsOf(party.table.state.game.world.trade), kitFor(USUAL_OPTIONS)];
  const [weapons] = housed(workshopFor(USUAL_OPTIONS), kit, house).shelvesOf(
    'gear',
    newBuild('fighter'),
  );
  const prices = Object.fromEntries(weapons!.tiles.map(({ name, foot }) => [name, foot]));
  expect([prices.Rapier, prices.Dagger, prices.Axe]).toEqual(['12 gp', '2 gp', undefined]);

  const building = (...purchases: string[]) => ({
    build: readyMade('Brogg', { purchases, armor: null }),
  });
  expect(party.gmTries('build-hero', building('axe'))).toBe(
    'Some of that gear has to go back: Axe (not for sale at this table).',
  );
  party.gm('build-hero', building(id, 'dagger'));
  expect(party.table.creature('Brogg').sheet).toMatchObject({
    gold: 36,
    particulars: [{ item: { name: 'Rapier' } }],
  });

  const [chapter] = withHouseGear([], kit, ABILITY_TERMS, house);
  for (const query of ['house rules', "table's own"])
    expect(searchBook([chapter!], termsOf(query))).toEqual([chapter]);
  const cells = chapter!.sections.flatMap(({ blocks }) =>
    blocks.flatMap((block) =>
      block.kind === 'table'
        ? block.rows.map((row) => row.cells.join(' | '))
        : block.kind === 'text' && block.origin,
    ),
  );
  expect(cells).toEqual([
    'house',
    'Rapier | 12\u00a0gp | 1d8 · Melee · Load ½',
    'house',
    'Dagger | 6 gp | 2 gp',
    'Axe | 23 gp | Not sold',
  ]);
});
