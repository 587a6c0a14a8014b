import type { OwnItem } from '@dodeca/adventuring/public';
import type { AttackClass } from '../combat/phases.ts';
import type { RaceId } from '../creatures/races.ts';
import type { RoleId } from '../creatures/roles.ts';
import type { Item } from './supplies.ts';

export type Ammunition = 'arrow' | 'lead-bullet' | 'holy-water';

export interface Weapon extends Item {
  damage: string;
  class: AttackClass;
  forMagicUsers: boolean;
  /** Rolled in place of the usual damage. */
  againstUndead?: string;
  /** One goes with each attack, hit or miss. */
  spends?: Ammunition;
  /** What it can shoot instead of the pebbles that lie everywhere. */
  betterShot?: { item: Ammunition; bonus: number };
}

export const WEAPONS = {
  'short-sword': {
    name: 'Short Sword',
    art: 'gladius',
    price: 10,
    load: 1,
    damage: '1d6',
    class: 'melee/close',
    forMagicUsers: true,
  },
  'two-handed-sword': {
    name: 'Two-handed Sword',
    art: 'two-handed-sword',
    price: 18,
    load: 2,
    damage: '2d6',
    class: 'melee',
    forMagicUsers: false,
  },
  sword: {
    name: 'Sword',
    art: 'broadsword',
    price: 13,
    load: 2,
    damage: '1d8',
    class: 'melee',
    forMagicUsers: true,
  },
  mace: {
    name: 'Mace',
    art: 'flanged-mace',
    price: 12,
    load: 1,
    damage: '2d4',
    class: 'melee/close',
    forMagicUsers: true,
  },
  flail: {
    name: 'Flail',
    art: 'flail',
    price: 20,
    load: 2,
    damage: '2d6',
    class: 'melee/reach',
    forMagicUsers: false,
  },
  spear: {
    name: 'Spear',
    art: 'spear-hook',
    price: 15,
    load: 2,
    damage: '1d8',
    class: 'melee/reach',
    forMagicUsers: false,
  },
  dagger: {
    name: 'Dagger',
    art: 'plain-dagger',
    price: 6,
    load: 1,
    damage: '1d4',
    class: 'melee/close',
    forMagicUsers: true,
  },
  sling: {
    name: 'Sling',
    art: 'sling',
    price: 7,
    load: 1,
    damage: '1d4',
    class: 'missile/close',
    forMagicUsers: true,
    betterShot: { item: 'lead-bullet', bonus: 1 },
  },
  'short-bow': {
    name: 'Short Bow',
    art: 'pocket-bow',
    price: 14,
    load: 1,
    damage: '1d6+1',
    class: 'missile',
    forMagicUsers: true,
    spends: 'arrow',
  },
  'long-bow': {
    name: 'Long Bow',
    art: 'high-shot',
    price: 17,
    load: 2,
    damage: '1d8+1',
    class: 'missile/reach',
    forMagicUsers: false,
    spends: 'arrow',
  },
  axe: {
    name: 'Axe',
    art: 'battle-axe',
    price: 23,
    load: 2,
    damage: '1d12+1',
    class: 'melee',
    forMagicUsers: false,
  },
  club: {
    name: 'Club',
    art: 'wood-club',
    price: 16,
    load: 1,
    damage: '1d10',
    class: 'melee/close',
    forMagicUsers: false,
  },
  'war-hammer': {
    name: 'War Hammer',
    art: 'warhammer',
    price: 16,
    load: 1,
    damage: '1d10',
    class: 'melee/close',
    forMagicUsers: false,
  },
  'holy-water': {
    name: 'Holy Water',
    art: 'holy-water',
    price: 12,
    load: 1,
    damage: '1',
    class: 'missile',
    forMagicUsers: true,
    againstUndead: '1d10',
    spends: 'holy-water',
  },
  staff: {
    name: 'Staff',
    art: 'wizard-staff',
    price: 0,
    load: 1,
    damage: '1d10',
    class: 'melee/close',
    forMagicUsers: true,
  },
} as const satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPONS;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** Null for an item that is no weapon. It has been through this game's schema. */
export function ownWeapon({ name, art, price, load, weapon }: OwnItem): Weapon | null {
  if (!weapon?.damage) return null;
  const spends = weapon.ammunition as Ammunition | undefined;
  const rules = {
    damage: weapon.damage,
    class: weapon.class as AttackClass,
    forMagicUsers: !weapon.martial,
  };
  return { name, art, price, load, ...rules, ...(spends && { spends }) };
}

export function barToWielding(hero: { race: RaceId; role: RoleId }, weapon: Weapon): string | null {
  if (hero.race === 'imp' && weapon.load > 1) return 'Too big for an Imp';
  const allowed = hero.role !== 'magic-user' || weapon.forMagicUsers;
  return allowed ? null : 'Not a weapon for a Magic-User';
}
