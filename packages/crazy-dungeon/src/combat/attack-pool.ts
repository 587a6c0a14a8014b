import { contest, highestOf } from '@dodeca/dice';
import { RACES } from '../creatures/races.ts';
import { ROLES } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasRole, sizeOf } from '../creatures/traits.ts';
import { oddsOf, type Pool, POOL_DIE, poolOf } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { type AttackClass, rangeOf } from './phases.ts';

const ORDINARY_DEFENCE = highestOf(2, POOL_DIE);

/** A yardstick for choosing between pools, which tells nothing about the real target. */
export const chanceToHit = (pool: Pool): number => 1 - contest(oddsOf(pool), ORDINARY_DEFENCE).lose;

const isBig = (sheet: Sheet): boolean => ['large', 'huge'].includes(sizeOf(sheet));

function extraDice(attacker: Sheet, attackClass: AttackClass, target: Sheet | null): string[] {
  if (attacker.kind === 'monster') return [];
  const role = ROLES[attacker.role];
  return [
    ...(role.extraDie === rangeOf(attackClass) ? [role.name] : []),
    ...(attacker.race === 'imp' && target && isBig(target) ? [RACES.imp.name] : []),
  ];
}

/** `target` is null until one has been chosen. */
export function attackPool(
  attacker: Sheet,
  attackClass: AttackClass,
  target: Sheet | null,
  options: Options,
): Pool {
  const extra = extraDice(attacker, attackClass, target);
  const pool = (score: Score): Pool => ({
    ...poolOf(attacker, score, 'attack', options),
    extraDice: extra,
  });
  if (rangeOf(attackClass) === 'missile') return pool('dexterity');
  const strong = pool('strength');
  if (attackClass !== 'melee/close' || !hasRole(attacker, 'thief')) return strong;
  const deft = pool('dexterity');
  return chanceToHit(deft) > chanceToHit(strong) ? deft : strong;
}

export const defencePool = (defender: Sheet, options: Options): Pool =>
  poolOf(defender, 'dexterity', 'defence', options);
