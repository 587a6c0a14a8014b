import { type OwnArmor, ownSuitOn, type Pack } from '@dodeca/adventuring/public';

export const UNARMORED = 10;
export const SHIELD = 1;

export const ARMOR = {
  leather: { name: 'Leather', art: 'leather-armor', price: 20, ac: 12, metal: false },
  chain: { name: 'Chain', art: 'chain-mail', price: 40, ac: 14, metal: true },
  plate: { name: 'Plate', art: 'chest-armor', price: 100, ac: 16, metal: true },
} as const;

export type ArmorId = keyof typeof ARMOR;

export const ARMOR_IDS = Object.keys(ARMOR) as ArmorId[];

export interface Suit {
  ac: number;
  metal: boolean;
}

export const numbersOfSuit = (own: OwnArmor): Suit => ({
  ac: own.protection,
  metal: own.class === 'metal',
});

/** The one that is worn, listed or the GM's own. */
export function suitOf(
  pack: Pick<Pack, 'armor' | 'particulars'>,
): (Suit & { name: string }) | null {
  if (pack.armor === null) return null;
  if (pack.armor in ARMOR) return ARMOR[pack.armor as ArmorId];
  const own = ownSuitOn(pack);
  return own && { name: own.name, ...numbersOfSuit(own) };
}
