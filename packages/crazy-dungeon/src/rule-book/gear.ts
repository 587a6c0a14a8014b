import {
  type Chapter,
  inHalves,
  LIGHT_RADIUS,
  ours,
  type Row,
  rule,
  ruling,
  section,
  signed,
  table,
  titled,
} from '@dodeca/adventuring/public';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { RACES } from '../creatures/races.ts';
import { type Armor, ARMOR, DEXTERITY_PENALTY } from '../gear/armor.ts';
import { ITEMS } from '../gear/items.ts';
import { loadOfItem } from '../gear/load.ts';
import { type Item, SUPPLIES, SUPPLY_IDS, type SupplyId } from '../gear/supplies.ts';
import { type Weapon, WEAPONS } from '../gear/weapons.ts';
import { FULL_LOAD_PENALTY, TORCH_DAMAGE } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { option } from './basics.ts';

const priceOf = ({ price }: Item): string => (price > 0 ? `${price} gp` : 'Free');

function weaponRow(weapon: Weapon): Row {
  const { name, art, damage, againstUndead, load, forMagicUsers } = weapon;
  const barred = [...(load > 1 ? ['Imps'] : []), ...(forMagicUsers ? [] : ['Magic-Users'])];
  const dealt = againstUndead ? `${damage}, Undead ${againstUndead}` : damage;
  return {
    art,
    mark: PHASE_OF_CLASS[weapon.class],
    cells: [name, dealt, titled(weapon.class), priceOf(weapon), inHalves(load), barred.join(', ')],
  };
}

function armorRow(armor: Armor): Row {
  const { name, art, stops, weight, load } = armor;
  const penalty = signed(DEXTERITY_PENALTY[weight]);
  return {
    art,
    cells: [name, String(stops), titled(weight), penalty, priceOf(armor), inHalves(load)],
  };
}

function supplyRow(id: SupplyId, options: Options): Row {
  const item = ITEMS[id];
  const { name, art, bundle, words = '' } = item;
  const load = inHalves(loadOfItem(id, bundle?.pieces ?? 1, options));
  return { art, cells: [bundle ? `${name} × ${bundle.pieces}` : name, priceOf(item), load, words] };
}

export const gear = (options: Options): Chapter => ({
  title: 'Gear',
  art: 'knapsack',
  sections: [
    section(
      'Gold and selling',
      rule(
        'Money is counted in gold pieces (gp), and each Role starts with a purse of its own. An item sells for about half its price.',
      ),
      ruling('That is half the shop’s price, rounded down, unless the GM sets another sum.'),
    ),
    section(
      'Carrying and load',
      rule(
        `You carry ${RACES.human.carries} items for each point of Strength, or ${RACES.imp.carries} as an Imp. Small things count as half an item and bulky ones as two. With a full load, every Dexterity roll is at ${signed(FULL_LOAD_PENALTY)}.`,
      ),
      ruling(
        'Nobody carries more than that. Armour and a staff count, worn or not; coins and pebbles do not. Ammunition is counted by the piece, and its load rounded down to a half.',
      ),
      option('lightAmmunition', options),
    ),
    section(
      'Weapons',
      table(
        ['Weapon', 'Damage', 'Class', 'Price', 'Load', 'Not for'],
        Object.values(WEAPONS).map(weaponRow),
      ),
      ruling('A staff strikes as a Club. A Magic-User may use their own, and no other Club.'),
    ),
    section(
      'Ammunition and holy water',
      rule(
        `Each shot of a bow spends an arrow, hit or miss, and holy water is gone once thrown. A sling shoots pebbles, which are always to hand, or lead bullets for ${signed(WEAPONS.sling.betterShot.bonus)} damage.`,
      ),
      ruling(
        `Against the Undead, holy water’s ${WEAPONS['holy-water'].againstUndead} takes the place of its ${WEAPONS['holy-water'].damage}.`,
      ),
    ),
    section(
      'Armour',
      rule('Armour takes its number off the damage of every attack that hits you.'),
      table(
        ['Armour', 'Stops', 'Weight', 'Dexterity rolls', 'Price', 'Load'],
        Object.values(ARMOR).map(armorRow),
      ),
      ruling(
        'It counts once for each hit, after every bonus, and a hit that it brings to 0 is still a hit. It lessens Claw, Burst and holy water, but not Heal, harm that you do yourself, or hazards.',
      ),
    ),
    section(
      'Supplies',
      table(
        ['Item', 'Price', 'Load', 'Notes'],
        SUPPLY_IDS.map((id) => supplyRow(id, options)),
      ),
    ),
    section(
      'Torches and light',
      rule(
        `A Torch burns for ${SUPPLIES.torch.light.hours} hours, and its flame does ${TORCH_DAMAGE} damage. An Alchemist’s Torch, struck with metal, glows for ${SUPPLIES['alchemists-torch'].light.hours} hours and has no flame.`,
      ),
      ruling(
        'A Torch is lit with flint and steel or from another flame, which anyone in the party may lend, and keeps its time when put out. While it burns, anyone may use it as a Melee weapon.',
      ),
      ours(`Either torch lights ${LIGHT_RADIUS} cells.`),
    ),
    section(
      'Poison and potions',
      rule('Drinking antitoxin ends a poisoning.'),
      ruling(
        'Poisoned is a condition that the GM sets. The GM can also make new items, such as a healing potion.',
      ),
    ),
  ],
});
