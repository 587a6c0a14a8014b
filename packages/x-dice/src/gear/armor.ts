export const UNARMORED = 10;
export const SHIELD = 1;

export const ARMOR = {
  leather: { name: 'Leather', art: 'leather-armor', price: 20, ac: 12, metal: false },
  chain: { name: 'Chain', art: 'chain-mail', price: 40, ac: 14, metal: true },
  plate: { name: 'Plate', art: 'chest-armor', price: 100, ac: 16, metal: true },
} as const;

export type ArmorId = keyof typeof ARMOR;

export const ARMOR_IDS = Object.keys(ARMOR) as ArmorId[];
