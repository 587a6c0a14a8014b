import {
  countOf,
  describeOwn,
  type Description,
  isListed,
  isOwn,
  itemOf,
  type Kit,
  type OwnItem,
  type Pack,
  particularsOf,
  sumOf,
  titled,
  upheld,
  type Use,
  wieldsOf,
} from '@dodeca/adventuring/public';
import { cached } from '@dodeca/protocol';
import type { Hero } from '../creatures/sheet.ts';
import { wornParts } from '../rolls/armor-class.ts';
import { isWizard } from '../rolls/pools.ts';
import { type EditedTables, findSpell } from '../tables/tables.ts';
import { ROUND } from '../time/clock.ts';
import { ARMOR, ARMOR_IDS, numbersOfSuit, type Suit } from './armor.ts';
import { wearsMetal } from './equipment.ts';
import { LISTS } from './items.ts';
import { type ItemPower, POWER_NAMES, powerOf } from './powers.ts';
import { POTION, SUPPLIES } from './supplies.ts';
import { WEAPON_IDS, WEAPONS } from './weapons.ts';

/** As much of a hero as the rules of gear look at. Browsers get it, to show what would happen. */
export type Bearer = Pick<Hero, 'race' | 'levels' | 'abilities' | keyof Pack>;

export const bearerOf = ({
  race,
  levels,
  abilities,
  gold,
  armor,
  items,
  particulars,
  wields,
}: Hero): Bearer => ({
  race,
  levels,
  abilities,
  gold,
  armor,
  items,
  particulars,
  ...wieldsOf({ wields }),
});

export const barToWearing = (
  bearer: Pick<Bearer, 'levels' | 'armor' | 'particulars'>,
): string | null =>
  bearer.levels.thief && wearsMetal(bearer) ? 'A Thief wears leather at most.' : null;

export function describePower(edited: EditedTables, power: ItemPower): string {
  if (power.kind === 'weapon')
    return `${WEAPONS[power.weapon].name}, +${power.bonus} to hit and damage`;
  const spell = findSpell({ edited }, power.spell);
  const what = spell ? `${spell.name} (${spell.tradition} ${spell.level})` : 'a forgotten spell';
  return `${POWER_NAMES[power.kind]} of ${what}`;
}

const describeSuit = ({ ac, metal }: Suit): Description => ({
  group: 'Armour',
  detail: `AC ${ac}${metal ? ' · Metal' : ''}`,
  mark: null,
});

function numbersOf(edited: EditedTables, item: OwnItem): Partial<Description> {
  const [power, { weapon, armor }] = [powerOf(item), item];
  const magic = power && describePower(edited, power);
  const needs = weapon?.ammunition ? `, needs ${weapon.ammunition}s` : '';
  const arms = weapon
    ? {
        group: 'Weapons' as const,
        detail: [weapon.damage, titled(weapon.class) + needs].filter(Boolean).join(' · '),
      }
    : armor && describeSuit(numbersOfSuit(armor));
  return { ...arms, detail: [arms?.detail, magic].filter(Boolean).join(' · ') };
}

export function describeListed(id: string): Description {
  const weapon = WEAPON_IDS.find((each) => each === id);
  if (weapon) {
    const { reach, ...rest } = WEAPONS[weapon];
    const detail = titled(reach) + ('spends' in rest ? `, needs ${rest.spends}s` : '');
    return { group: 'Weapons', detail, mark: null };
  }
  const suit = ARMOR_IDS.find((each) => each === id);
  if (suit) return describeSuit(ARMOR[suit]);
  return {
    group: id === 'shield' ? 'Armour' : 'Other stuff',
    detail: itemOf(LISTS, id).words ?? '',
    mark: null,
  };
}

function useOfListed(id: string): Use | null {
  if (id === 'antitoxin') return { kind: 'antitoxin' };
  if (id === 'healing-potion') return { kind: 'healing', formula: POTION };
  const { bundle, light } = itemOf(LISTS, id);
  return id in SUPPLIES && !(bundle ?? light) ? { kind: 'tool', spent: id === 'rations' } : null;
}

const hasFire = (pack: Pack): boolean =>
  countOf(pack.items, 'flint') > 0 || particularsOf(pack).some(({ litAt }) => litAt !== undefined);

export const kitFor = cached((edited: EditedTables): Kit<Bearer> => ({
  ...LISTS,
  suits: ARMOR_IDS,
  round: ROUND,
  phase: 'party',
  scales: null,
  describe: (kind) =>
    isListed(kind) ? describeListed(kind) : describeOwn(kind, numbersOf(edited, kind)),
  useOf: useOfListed,
  barToWearing,
  barToLighting: (_, party) =>
    party.some(hasFire) ? null : 'Nobody in the party has flint and steel or a flame.',
  figures: (bearer) => ({ AC: String(sumOf(wornParts(bearer))) }),
  drawbacks: (bearer) =>
    upheld([
      [
        bearer.armor !== null && isWizard(bearer, { edited }),
        'No wizard spell can be cast in armour.',
      ],
      [
        bearer.race === 'halfling' && wearsMetal(bearer),
        'Hidden Folk does not work in metal armour.',
      ],
      [
        Boolean(bearer.levels.thief) &&
          (ARMOR_IDS.some((suit) => ARMOR[suit].metal && countOf(bearer.items, suit) > 0) ||
            bearer.particulars.some((lot) => isOwn(lot) && lot.item.armor?.class === 'metal')),
        'A Thief can carry metal armour, but not wear it.',
      ],
    ]),
}));
