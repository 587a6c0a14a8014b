import { countOf, type OwnItem, particularsOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { ITEMS } from '../gear/items.ts';
import {
  type Ammunition,
  barToWielding,
  ownWeapon,
  type Weapon,
  type WeaponId,
  WEAPONS,
} from '../gear/weapons.ts';
import { TRIPLE_PENALTY } from '../rule-numbers.ts';
import { POWERS } from '../talents/talents.ts';
import { type Attack, type Price, withTraits } from './attack.ts';
import { scoreFor } from './phases.ts';
import { barToPaying } from './price.ts';

/** The weapons that a Hunter's Power works with. */
const SHOOTERS: WeaponId[] = ['long-bow', 'short-bow', 'sling'];

const pieces = (item: Ammunition, count: number): Price => ({ kind: 'ammunition', item, count });

/** "1d6+1" three times over is "3d6+3". Anything but a plain sum is multiplied. */
const tripled = (formula: string): string =>
  /^\d+(d\d+)?([+-]\d+(d\d+)?)*$/.test(formula)
    ? formula.replace(/\b\d+/g, (count) => String(3 * Number(count)))
    : `(${formula})*3`;

/** Null where the Power does not work: Triple is not for pebbles. */
function withPower(shot: Attack, power: NonNullable<Attack['power']>): Attack | null {
  const { id, name, price, bonus, damage } = shot;
  const item = price?.kind === 'ammunition' ? price.item : null;
  const named = { ...shot, id: `${id}-${power}`, name: `${name}, ${POWERS[power].name}`, power };
  if (power === 'double-shot') return { ...named, ...(item && { price: pieces(item, 2) }) };
  if (!item) return null;
  return {
    ...named,
    price: pieces(item, 3),
    penalty: { name: POWERS.triple.name, amount: TRIPLE_PENALTY },
    damage: tripled(damage),
    ...(bonus && { bonus: { ...bonus, amount: 3 * bonus.amount } }),
  };
}

function labelOf({ bonus, power }: Attack, { betterShot }: Weapon): string {
  if (!power) return bonus?.name ?? (betterShot ? 'Pebble' : 'One shot');
  const { name } = POWERS[power];
  return bonus && power === 'double-shot' ? `${name}, bullets` : name;
}

export function waysToUse(hero: Hero, id: WeaponId): Attack[] {
  const weapon: Weapon = WEAPONS[id];
  const name = particularsOf(hero).find((lot) => lot.item === id && lot.name)?.name ?? weapon.name;
  return waysOf(hero, weapon, { id, name }, SHOOTERS.includes(id));
}

/** None for an item that is no weapon. A Hunter's Power works with one that spends ammunition. */
export function waysToUseOwn(hero: Hero, item: OwnItem): Attack[] {
  const [{ id, name }, weapon] = [item, ownWeapon(item)];
  const own = { id, name, item: id, ...withTraits(item.weapon ?? {}) };
  return weapon ? waysOf(hero, weapon, own, weapon.spends !== undefined) : [];
}

/** Each kind of shot, and then each with the Hunter's Power. */
function waysOf(
  hero: Hero,
  weapon: Weapon,
  own: Pick<Attack, 'id' | 'name'>,
  shoots: boolean,
): Attack[] {
  const { id, name } = own;
  const { art, damage, againstUndead, spends, betterShot } = weapon;
  const plain: Attack = {
    ...own,
    art,
    class: weapon.class,
    score: scoreFor(weapon.class),
    damage,
    barred: null,
  };
  if (againstUndead) plain.againstUndead = againstUndead;
  if (spends) plain.price = pieces(spends, 1);

  const ways = [plain];
  const power = shoots && hero.power !== 'favored-enemy' ? hero.power : null;
  // A Triple with no bullets is listed all the same, to say what it needs.
  if (betterShot && (countOf(hero.items, betterShot.item) > 0 || power === 'triple')) {
    const shot = ITEMS[betterShot.item];
    ways.push({
      ...plain,
      id: `${id}-${betterShot.item}`,
      name: shot.name,
      art: shot.art,
      bonus: { name: shot.name, amount: betterShot.bonus },
      price: pieces(betterShot.item, 1),
    });
  }
  if (power) ways.push(...ways.flatMap((shot) => withPower(shot, power) ?? []));

  for (const way of ways) {
    way.barred = barToWielding(hero, weapon) ?? (way.price ? barToPaying(hero, way.price) : null);
    if (ways.length === 1) break;
    way.weapon = name;
    way.variant = { family: id, name, label: labelOf(way, weapon) };
  }
  return ways;
}
