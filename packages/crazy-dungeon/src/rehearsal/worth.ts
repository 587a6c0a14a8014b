import { meanOf, worthOfHit } from '@dodeca/adventuring';
import { sumOf, wielding } from '@dodeca/adventuring/public';
import { contest } from '@dodeca/dice';
import { attackPool, defencePool } from '../combat/attack-pool.ts';
import type { Attack } from '../combat/attack.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasType } from '../creatures/traits.ts';
import { protectionOf } from '../gear/protection.ts';
import { diceIn, oddsOf, type Pool } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';

// Rough worths, for choosing between attacks. What an attack then does is for the rules to say.

// The same few pools come up in every run.
const chances = new Map<string, number>();

/** A tie counts for half. */
export function chanceToBeat(pool: Pool, other: Pool): number {
  const key = `${diceIn(pool)} ${diceIn(other)} ${sumOf(pool.modifiers) - sumOf(other.modifiers)}`;
  let chance = chances.get(key);
  if (chance === undefined) {
    const { win, tie } = contest(oddsOf(pool), oddsOf(other));
    chances.set(key, (chance = win + tie / 2));
  }
  return chance;
}

/** The HP that one roll of the attack can be expected to take from this target. */
export function expectedDamage(
  attacker: Sheet,
  attack: Attack,
  target: Sheet,
  options: Options,
): number {
  const { damage, againstUndead, bonus } = attack;
  const formula = againstUndead && hasType(target, 'undead') ? againstUndead : damage;
  const mean = meanOf(formula, (bonus?.amount ?? 0) - (protectionOf(target)?.stops ?? 0));
  const pool = attackPool(wielding(attacker, attack), attack, target, options);
  return (
    chanceToBeat(pool, defencePool(target, options)) *
    worthOfHit(mean, attack.traits ?? {}, attack.name, target)
  );
}
