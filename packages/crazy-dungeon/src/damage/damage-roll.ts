import { type Dice, roll } from '@dodeca/dice';
import type { Die, Modifier } from '@dodeca/protocol';

/** Damage before armour. */
export interface DamageRoll {
  dice: Die[];
  modifiers: Modifier[];
  /** Never below 0. */
  total: number;
}

export function rollDamage(
  formula: string,
  name: string,
  dice: Dice,
  bonus?: Modifier,
): DamageRoll {
  const rolled = roll(formula, dice);
  const faces = rolled.dice.reduce((sum, { face, kept }) => sum + (kept ? face : 0), 0);
  // Whatever the formula does besides adding faces shows as one modifier, so the card adds up.
  const own = { name, amount: rolled.total - faces };
  return {
    dice: rolled.dice,
    modifiers: [own, ...(bonus ? [bonus] : [])].filter(({ amount }) => amount !== 0),
    total: Math.max(0, rolled.total + (bonus?.amount ?? 0)),
  };
}
