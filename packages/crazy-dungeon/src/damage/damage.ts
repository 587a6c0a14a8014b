import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Strike } from '../combat/strike.ts';
import type { HealthWord } from '../creatures/health.ts';
import type { DamageRoll } from './damage-roll.ts';

export type Cause =
  | { kind: 'hit'; strike: Strike; roll: DamageRoll }
  | { kind: 'backlash'; phase: PhaseId; roll: DamageRoll }
  /** Needs no attack roll, and armour does not lessen it. */
  | { kind: 'spell'; caster: CreatureId; name: string; roll: DamageRoll }
  | { kind: 'gm' };

/** Damage that is known and has yet to land. All damage passes here, so a reaction has one place. */
export interface DamageFrame {
  type: 'damage';
  creature: CreatureId;
  /** After armour. */
  amount: number;
  cause: Cause;
}

export interface Damaged extends Omit<DamageFrame, 'type'> {
  type: 'damaged';
  /** HP before and after. */
  from: number;
  to: number;
  health: HealthWord;
}
