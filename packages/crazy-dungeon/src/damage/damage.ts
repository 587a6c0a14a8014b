import type { DamageRoll, HealthWord } from '@dodeca/adventuring/public';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Strike } from '../combat/strike.ts';

export interface Hit {
  kind: 'hit';
  strike: Strike;
  roll: DamageRoll;
}

export type Cause =
  | Hit
  | { kind: 'backlash'; phase: PhaseId; roll: DamageRoll }
  /** Needs no attack roll, and armour does not lessen it. */
  | { kind: 'spell'; caster: CreatureId; name: string; roll: DamageRoll }
  /** What a Wrave pays for its Claw. */
  | { kind: 'blood'; phase: PhaseId }
  | { kind: 'gm' };

export interface Damage {
  creature: CreatureId;
  /** After armour, and the Armor spell so far. */
  amount: number;
  cause: Cause;
  /** Who has cast Armor against it. */
  shieldedBy?: CreatureId[];
}

/** Damage that is known and has yet to land. All that a reaction may answer passes here. */
export interface DamageFrame extends Damage {
  type: 'damage';
  /** Who was offered Armor and let it pass. */
  declined?: CreatureId[];
}

/** Damage that waits for one caster's answer. */
export interface ArmorFrame {
  type: 'armor-offer';
  caster: CreatureId;
  damage: DamageFrame;
}

export interface Damaged extends Damage {
  type: 'damaged';
  /** HP before and after. */
  from: number;
  to: number;
  health: HealthWord;
}
