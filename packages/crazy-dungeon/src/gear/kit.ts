import { itemOf, type Kit, remembered, signed, sumOf, type Use } from '@dodeca/adventuring/public';
import { NON_COMBAT } from '../combat/phases.ts';
import { dexterityPenalties } from '../rolls/penalties.ts';
import type { Options } from '../settings/options.ts';
import { ROUND } from '../time/clock.ts';
import { ARMOR, ARMOR_IDS } from './armor.ts';
import type { Bearer } from './bearer.ts';
import { describeItem } from './describe.ts';
import { packDrawbacks } from './drawbacks.ts';
import { LISTS } from './items.ts';
import { barToLighting } from './lights.ts';
import { capacityOf, loadOf, loadOfLot } from './load.ts';
import { SUPPLIES } from './supplies.ts';

function useOfListed(id: string): Use | null {
  if (id === 'antitoxin') return { kind: 'antitoxin' };
  if (id === 'iron-spike') return { kind: 'tool', spent: true };
  const { bundle, light, loadWhenFull } = itemOf(LISTS, id);
  const isTool = id in SUPPLIES && !(bundle ?? light ?? loadWhenFull);
  return isTool ? { kind: 'tool', spent: false } : null;
}

export const kitFor = remembered((options: Options): Kit<Bearer> => ({
  ...LISTS,
  suits: ARMOR_IDS,
  round: ROUND,
  phase: NON_COMBAT,
  mark: NON_COMBAT,
  scales: {
    loadOf: (bearer) => loadOf(bearer, options),
    loadOfLot: (lot) => loadOfLot(lot, options),
    capacityOf,
  },
  describe: describeItem,
  useOf: useOfListed,
  barToLighting,
  figures: (bearer) => ({
    'Armour stops': String(bearer.armor ? ARMOR[bearer.armor].stops : 0),
    'Dexterity rolls': signed(sumOf(dexterityPenalties(bearer, options))) || '±0',
  }),
  drawbacks: (bearer) => packDrawbacks(bearer, options),
}));
