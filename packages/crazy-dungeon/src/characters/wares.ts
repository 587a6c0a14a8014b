import {
  inHalves,
  type Shelf as AnyShelf,
  suitTile,
  type Tile as AnyTile,
  wareTile,
} from '@dodeca/adventuring/public';
import { figure } from '@dodeca/protocol';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { ARMOR, ARMOR_IDS, type ArmorId, DEXTERITY_PENALTY } from '../gear/armor.ts';
import { ITEM_IDS, type ItemId, ITEMS, LISTS } from '../gear/items.ts';
import { describeWeapon } from '../gear/kit.ts';
import { loadOfItem } from '../gear/load.ts';
import { SUPPLY_IDS } from '../gear/supplies.ts';
import { barToWielding, type Weapon, WEAPON_IDS, type WeaponId, WEAPONS } from '../gear/weapons.ts';
import type { Options } from '../settings/options.ts';
import { type Build, piecesOf } from './build.ts';
import type { Choice } from './choices.ts';

export type Tile = AnyTile<Choice>;
export type Shelf = AnyShelf<Choice>;

// What starting gold can buy.

/** A staff has no price, and comes only with the Role. */
export const FOR_SALE = ITEM_IDS.filter((id) => ITEMS[id].price > 0);

const USES: Partial<Record<ItemId, string>> = {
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

const itemTile = ({ purchases }: Build, item: ItemId, options: Options): Tile => ({
  ...wareTile(LISTS, purchases, item),
  text: USES[item] ?? '',
  aside: `Load ${inHalves(loadOfItem(item, piecesOf(item), options))}`,
});

function weaponTile(build: Build, id: WeaponId, options: Options): Tile {
  const weapon: Weapon = WEAPONS[id];
  return {
    ...itemTile(build, id, options),
    text: describeWeapon(weapon).detail,
    mark: PHASE_OF_CLASS[weapon.class],
    caution: barToWielding(build, weapon) ?? undefined,
  };
}

function armorTile(build: Build, suit: ArmorId, options: Options): Tile {
  const { stops, weight } = ARMOR[suit];
  const penalty = DEXTERITY_PENALTY[weight];
  return {
    ...suitTile(itemTile(build, suit, options), suit, build.armor === suit),
    text: `Stops ${stops} · ${penalty ? `Dexterity ${figure(penalty)}` : 'Light'}`,
    caution: build.role === 'magic-user' ? 'Stops your spells' : undefined,
  };
}

export function gearShelves(build: Build, options: Options): Shelf[] {
  const weapons = WEAPON_IDS.filter((id) => FOR_SALE.includes(id)).map((id) =>
    weaponTile(build, id, options),
  );
  // A Hunter's extra die is for missiles, which strike first; everyone else looks for melee first.
  const place = ({ caution, mark = '' }: Tile): number =>
    (caution ? 2 : 0) + Number(mark.startsWith('a') !== (build.role === 'hunter'));
  const supplies = SUPPLY_IDS.filter((id) => FOR_SALE.includes(id));
  return [
    { name: 'Weapons', size: 'small', tiles: weapons.sort((a, b) => place(a) - place(b)) },
    { name: 'Armour', size: 'small', tiles: ARMOR_IDS.map((id) => armorTile(build, id, options)) },
    { name: 'Supplies', size: 'small', tiles: supplies.map((id) => itemTile(build, id, options)) },
  ];
}
