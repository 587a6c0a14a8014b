interface Weapon {
  name: string;
  art: string;
  price: number;
  reach: 'melee' | 'missile';
  /** One goes with each attack, hit or miss. */
  spends?: 'arrow' | 'bolt';
}

/** Damage comes from the wielder, so they differ in little but looks and price. */
export const WEAPONS = {
  sword: { name: 'Sword', art: 'broadsword', price: 10, reach: 'melee' },
  axe: { name: 'Axe', art: 'battle-axe', price: 7, reach: 'melee' },
  mace: { name: 'Mace', art: 'flanged-mace', price: 5, reach: 'melee' },
  spear: { name: 'Spear', art: 'spear-hook', price: 4, reach: 'melee' },
  dagger: { name: 'Dagger', art: 'plain-dagger', price: 3, reach: 'melee' },
  quarterstaff: { name: 'Quarterstaff', art: 'bo', price: 1, reach: 'melee' },
  bow: { name: 'Bow', art: 'pocket-bow', price: 25, reach: 'missile', spends: 'arrow' },
  crossbow: { name: 'Crossbow', art: 'crossbow', price: 30, reach: 'missile', spends: 'bolt' },
  sling: { name: 'Sling', art: 'sling', price: 2, reach: 'missile' },
} as const satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPONS;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];
