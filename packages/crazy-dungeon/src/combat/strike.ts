import type { Dice } from '@dodeca/dice';
import type { Creature } from '@dodeca/engine';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import { footing } from '../creatures/health.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { type Protection, protectionOf } from '../gear/protection.ts';
import { type RolledPool, rollPool } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { attackPool, defencePool } from './attack-pool.ts';
import type { Attack } from './attack.ts';
import { PHASE_OF_CLASS } from './phases.ts';
import { TIE_HITS, type TieRule, tieRule } from './ties.ts';

/** The opposed roll of one attack, with all that its card needs. */
export interface Strike {
  attacker: CreatureId;
  target: CreatureId;
  weapon: string;
  phase: PhaseId;
  attack: RolledPool;
  /** Null against the unconscious. */
  defence: RolledPool | null;
  armor: Protection | null;
  tie: TieRule | null;
}

export function rollStrike(
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
  means: Attack,
  dice: Dice,
  options: Options,
): Strike {
  const attack = rollPool(attackPool(attacker.sheet, means.class, target.sheet, options), dice);
  const awake = footing(target.sheet) === 'standing';
  const defence = awake ? rollPool(defencePool(target.sheet, options), dice) : null;
  return {
    attacker: attacker.id,
    target: target.id,
    weapon: means.name,
    phase: PHASE_OF_CLASS[means.class],
    attack,
    defence,
    armor: protectionOf(target.sheet),
    tie: attack.total === defence?.total ? tieRule(attacker.sheet, target.sheet) : null,
  };
}

export function hits({ attack, defence, tie }: Strike): boolean {
  if (!defence) return true;
  return tie ? TIE_HITS[tie] : attack.total > defence.total;
}
