// Hit Points and Magic Points are both a whole pool, rolled with an ability on each die.
import type { Dice } from '@dodeca/dice';
import { modifierFor, type Ability } from '../creatures/abilities.ts';
import type { Hero } from '../creatures/sheet.ts';
import { onEachDie, rollPool, type PoolRoll } from '../rolls/pool-roll.ts';
import { heroPool, isWizard } from '../rolls/pools.ts';
import type { Edition } from '../tables/tables.ts';

type Character = Pick<Hero, 'race' | 'levels' | 'abilities'>;

function rollPoints(hero: Character, count: number, ability: Ability, dice: Dice): PoolRoll {
  const modifier = modifierFor(hero.abilities[ability]);
  const rolled = rollPool(count, [onEachDie(ability, modifier, count)], dice);
  const total = rolled.faces.reduce((sum, face) => sum + Math.max(1, face + modifier), 0);
  if (total === rolled.total) return rolled;
  const floor = { name: 'At least 1 a die', amount: total - rolled.total };
  return { ...rolled, modifiers: [...rolled.modifiers, floor], total };
}

export const rollHitPoints = (hero: Character, world: Edition, dice: Dice): PoolRoll =>
  rollPoints(hero, heroPool(hero, 'hd', world).dice, 'constitution', dice);

/** Intelligence, or Wisdom for a Cleric, or the better for one who is a wizard too. */
export function magicAbility(hero: Character, world: Edition): Ability {
  if (hero.levels.cleric === undefined) return 'intelligence';
  const { intelligence, wisdom } = hero.abilities;
  return isWizard(hero, world) && intelligence > wisdom ? 'intelligence' : 'wisdom';
}

/** With no Magic Dice it has no faces, and a total of 0. */
export const rollMagicPoints = (hero: Character, world: Edition, dice: Dice): PoolRoll =>
  rollPoints(hero, heroPool(hero, 'md', world).dice, magicAbility(hero, world), dice);
