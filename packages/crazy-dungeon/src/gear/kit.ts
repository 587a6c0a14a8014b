import {
  countOf,
  describeOwn,
  type Description,
  inHalves,
  isListed,
  itemOf,
  type Kind,
  type Kit,
  ownItemsIn,
  type PackView,
  packViewOf,
  signed,
  sumOf,
  titled,
  type Use,
} from '@dodeca/adventuring/public';
import { cached } from '@dodeca/protocol';
import { NON_COMBAT, PHASE_OF_CLASS } from '../combat/phases.ts';
import type { Hero } from '../creatures/sheet.ts';
import { dexterityPenalties } from '../rolls/pool.ts';
import { FULL_LOAD_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { ROUND } from '../time/clock.ts';
import type { World } from '../world.ts';
import { ARMOR, type Armor, ARMOR_IDS, DEXTERITY_PENALTY, numbersOfSuit, suitOf } from './armor.ts';
import { LISTS } from './items.ts';
import { barToLighting } from './lights.ts';
import {
  type Bearer,
  bearerOf,
  capacityOf,
  capacityOfHireling,
  isFullyLoaded,
  loadOf,
  loadOfLot,
} from './load.ts';
import { SUPPLIES } from './supplies.ts';
import { barToWielding, ownWeapon, type Weapon, WEAPON_IDS, WEAPONS } from './weapons.ts';

function describeWeapon(weapon: Weapon): Description {
  const undead = weapon.againstUndead ? `, undead ${weapon.againstUndead}` : '';
  const detail = `${weapon.damage}${undead} · ${titled(weapon.class)}`;
  return { group: 'Weapons', detail, mark: PHASE_OF_CLASS[weapon.class] };
}

function describeSuit({ stops, weight }: Pick<Armor, 'stops' | 'weight'>): Description {
  const penalty = signed(DEXTERITY_PENALTY[weight]);
  const detail = `Stops ${stops} · ${titled(weight)}${penalty && `, Dexterity rolls ${penalty}`}`;
  return { group: 'Armour', detail, mark: null };
}

function describeItem(kind: Kind): Description {
  if (!isListed(kind)) {
    const weapon = ownWeapon(kind);
    return describeOwn(
      kind,
      weapon ? describeWeapon(weapon) : kind.armor && describeSuit(numbersOfSuit(kind.armor)),
    );
  }
  const weapon = WEAPON_IDS.find((id) => id === kind);
  if (weapon) return describeWeapon(WEAPONS[weapon]);
  const suit = ARMOR_IDS.find((id) => id === kind);
  if (suit) return describeSuit(ARMOR[suit]);
  return { group: 'Other stuff', detail: itemOf(LISTS, kind).words ?? '', mark: null };
}

const weaponsIn = (pack: Bearer): Weapon[] => [
  ...WEAPON_IDS.flatMap((id) => (countOf(pack.items, id) > 0 ? WEAPONS[id] : [])),
  ...ownItemsIn(pack).flatMap((item) => ownWeapon(item) ?? []),
];

function packDrawbacks(bearer: Bearer, options: Options): string[] {
  const { role, armor, items } = bearer;
  const caster = role === 'magic-user';
  const weight = suitOf(bearer)?.weight ?? 'light';
  return [
    isFullyLoaded(bearer, options) &&
      `A full load: ${signed(FULL_LOAD_PENALTY)} on every Dexterity roll.`,
    caster && armor && 'No spells in armour.',
    caster && countOf(items, 'staff') === 0 && 'No spells without the staff, nor its ability.',
    weight !== 'light' && `Sneaking, climbing and swimming are far harder in ${weight} armour.`,
    weight !== 'light' &&
      (role === 'thief' || role === 'hunter') &&
      'The Role’s +1 on its skills needs light armour or none.',
    ...weaponsIn(bearer).map((weapon) => {
      const bar = barToWielding(bearer, weapon);
      return bar && `${weapon.name}: ${bar.replace(/^./, (first) => first.toLowerCase())}.`;
    }),
  ].filter((words) => typeof words === 'string');
}

function useOfListed(id: string): Use | null {
  if (id === 'antitoxin') return { kind: 'antitoxin' };
  if (id === 'iron-spike') return { kind: 'tool', spent: true };
  const { bundle, light, loadWhenFull } = itemOf(LISTS, id);
  const isTool = id in SUPPLIES && !(bundle ?? light ?? loadWhenFull);
  return isTool ? { kind: 'tool', spent: false } : null;
}

export const kitFor = cached((options: Options): Kit<Bearer> => ({
  ...LISTS,
  suits: ARMOR_IDS,
  round: ROUND,
  phase: NON_COMBAT,
  mark: NON_COMBAT,
  scales: {
    loadOf: (bearer) => loadOf(bearer, options),
    loadOfLot: (lot) => loadOfLot(lot, options),
    capacityOf,
    capacityOfHireling,
  },
  describe: describeItem,
  useOf: useOfListed,
  barToLighting,
  figures: (bearer) => ({
    'Armour stops': String(suitOf(bearer)?.stops ?? 0),
    'Dexterity rolls': signed(sumOf(dexterityPenalties(bearer, options))) || '±0',
  }),
  drawbacks: (bearer) => packDrawbacks(bearer, options),
}));

export function packView(hero: Hero, { options, clock }: World, gm: boolean): PackView {
  const over = loadOf(hero, options) - capacityOf(hero);
  const burden = over > 0 ? `Over the limit by ${inHalves(over)}` : 'A full load';
  return {
    ...packViewOf(kitFor(options), bearerOf(hero), hero, clock, gm),
    warning: isFullyLoaded(hero, options) ? `${burden}: −1 on Dexterity rolls` : null,
  };
}
