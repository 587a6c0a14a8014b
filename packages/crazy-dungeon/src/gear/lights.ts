import { countOf, type Lot, type Pack, particularsOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { ITEM_IDS, type ItemId, ITEMS } from './items.ts';

/** An Alchemist's Torch only glows. */
export const hasBurningTorch = (hero: Pick<Hero, 'items' | 'particulars'>): boolean =>
  particularsOf(hero).some(({ item, litAt }) => item === 'torch' && litAt !== undefined);

/** What has enough metal in it to strike a light with. */
const METAL: ItemId[] = [
  'short-sword',
  'two-handed-sword',
  'sword',
  'mace',
  'flail',
  'spear',
  'dagger',
  'axe',
  'war-hammer',
  'flint-and-steel',
  'shovel',
  'hammer',
  'iron-spike',
  'lead-bullet',
  'chain-mail',
  'scale-mail',
  'half-plate',
  'full-plate',
];

const MEANS = {
  flame: {
    name: 'flint and steel or a flame',
    isIn: (pack: Pack): boolean =>
      countOf(pack.items, 'flint-and-steel') > 0 || hasBurningTorch(pack),
  },
  metal: {
    name: 'anything metal to strike it with',
    isIn: ({ items }: Pack): boolean => METAL.some((id) => countOf(items, id) > 0),
  },
};

export function barToLighting({ item }: Lot, party: Pack[]): string | null {
  const light = ITEM_IDS.flatMap((id) => (id === item ? (ITEMS[id].light ?? []) : []))[0];
  if (!light || party.some(MEANS[light.needs].isIn)) return null;
  return `Nobody in the party has ${MEANS[light.needs].name}.`;
}
