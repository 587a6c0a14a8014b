import { HOUR } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { countOf, type ItemId } from './items.ts';
import { itemOf, type Lot } from './lot.ts';
import type { Pack } from './pack.ts';
import { particularsOf } from './particulars.ts';

/** An Alchemist's Torch only glows. */
export const hasBurningTorch = (hero: Pick<Hero, 'items' | 'particulars'>): boolean =>
  particularsOf(hero).some(({ item, litAt }) => item === 'torch' && litAt !== undefined);

/** The seconds of light that were in it when it was last lit or put out. */
export const fuelOf = ({ item, burnt = 0 }: Lot): number =>
  (itemOf(item).light?.hours ?? 0) * HOUR - burnt;

/** By the game clock; null unless it is lit. */
export const goesOutAt = (lot: Lot): number | null =>
  lot.litAt === undefined ? null : lot.litAt + fuelOf(lot);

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
  const { light } = itemOf(item);
  if (!light || party.some(MEANS[light.needs].isIn)) return null;
  return `Nobody in the party has ${MEANS[light.needs].name}.`;
}
