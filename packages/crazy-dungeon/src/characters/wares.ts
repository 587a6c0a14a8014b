import {
  bundleOf,
  inHalves,
  type OwnItem,
  type Shelf as AnyShelf,
  shelved,
  suitTile,
  type Tile as AnyTile,
  wareTile,
} from '@dodeca/adventuring/public';
import { figure } from '@dodeca/protocol';
import { ARMOR, ARMOR_IDS, type ArmorId, DEXTERITY_PENALTY, numbersOfSuit } from '../gear/armor.ts';
import { type ItemId, LISTS } from '../gear/items.ts';
import { kitFor } from '../gear/kit.ts';
import { loadOfItem } from '../gear/load.ts';
import { SUPPLY_IDS } from '../gear/supplies.ts';
import {
  barToWielding,
  ownWeapon,
  type Weapon,
  WEAPON_IDS,
  type WeaponId,
  WEAPONS,
} from '../gear/weapons.ts';
import type { Options } from '../settings/options.ts';
import { type Build, listsFor } from './build.ts';
import type { Choice } from './choices.ts';

export type Tile = AnyTile<Choice>;
export type Shelf = AnyShelf<Choice>;

// What starting gold can buy.

const USES: Record<string, string> = {
  arrow: 'For either bow',
  'lead-bullet': '+1 damage from a sling',
  torch: 'Burns for 6 hours',
  'alchemists-torch': 'Glows for 12 hours',
  'flint-and-steel': 'Lights a torch',
  rope: '50 feet',
  antitoxin: 'Cures poison',
  'water-skin': 'Heavier when full',
  jug: 'Heavier when full',
};

const ownCalled = ({ house }: Build, id: string): OwnItem | undefined =>
  house?.added.find((item) => item.id === id);

/** Of the game's lists or the table's. */
export function weaponCalled(build: Build, id: string): Weapon | null {
  const own = ownCalled(build, id);
  return own ? ownWeapon(own) : id in WEAPONS ? WEAPONS[id as WeaponId] : null;
}

function itemTile(build: Build, id: string, options: Options): Tile {
  const load = ownCalled(build, id)?.load ?? loadOfItem(id as ItemId, bundleOf(LISTS, id), options);
  return {
    ...wareTile(listsFor(build), build.purchases, id),
    text: USES[id] ?? '',
    aside: `Load ${inHalves(load)}`,
  };
}

function weaponTile(build: Build, id: string, options: Options): Tile {
  const { detail, mark } = kitFor(options).describe(ownCalled(build, id) ?? id);
  const weapon = weaponCalled(build, id);
  return {
    ...itemTile(build, id, options),
    text: detail,
    mark: mark ?? undefined,
    caution: (weapon && barToWielding(build, weapon)) ?? undefined,
  };
}

function armorTile(build: Build, suit: string, options: Options): Tile {
  const own = ownCalled(build, suit)?.armor;
  const { stops, weight } = own ? numbersOfSuit(own) : ARMOR[suit as ArmorId];
  const penalty = DEXTERITY_PENALTY[weight];
  return {
    ...suitTile(itemTile(build, suit, options), suit, build.armor === suit),
    text: `Stops ${stops} · ${penalty ? `Dexterity ${figure(penalty)}` : 'Light'}`,
    caution: build.role === 'magic-user' ? 'Stops your spells' : undefined,
  };
}

export function gearShelves(build: Build, options: Options): Shelf[] {
  const weapons = shelved(LISTS, build, WEAPON_IDS, 'weapon').map((id) =>
    weaponTile(build, id, options),
  );
  const suits = shelved(LISTS, build, ARMOR_IDS, 'armor');
  // A Hunter's extra die is for missiles, which strike first; everyone else looks for melee first.
  const place = ({ caution, mark = '' }: Tile): number =>
    (caution ? 2 : 0) + Number(mark.startsWith('a') !== (build.role === 'hunter'));
  const supplies = shelved(LISTS, build, SUPPLY_IDS);
  return [
    { name: 'Weapons', size: 'small', tiles: weapons.sort((a, b) => place(a) - place(b)) },
    { name: 'Armour', size: 'small', tiles: suits.map((id) => armorTile(build, id, options)) },
    { name: 'Supplies', size: 'small', tiles: supplies.map((id) => itemTile(build, id, options)) },
  ];
}
