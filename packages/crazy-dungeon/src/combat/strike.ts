import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Protection } from '../gear/protection.ts';
import type { RolledPool } from '../rolls/pool.ts';
import type { MoveId } from '../talents/moves.ts';
import { TIE_HITS, type TieRule } from './ties.ts';

/** The opposed roll of one attack, with all that its card needs. */
export interface Strike {
  attacker: CreatureId;
  target: CreatureId;
  /** The attack's name. */
  name: string;
  /** What deals the damage. */
  weapon: string;
  phase: PhaseId;
  attack: RolledPool;
  /** Null against the unconscious. */
  defence: RolledPool | null;
  armor: Protection | null;
  tie: TieRule | null;
  /** The Fighter's Move, if the attack roll set it off. */
  move?: MoveId;
  sneak?: true;
}

export function hits({ attack, defence, tie }: Strike): boolean {
  if (!defence) return true;
  return tie ? TIE_HITS[tie] : attack.total > defence.total;
}

export const afterArmor = (total: number, { armor }: Strike): number =>
  Math.max(0, total - (armor?.stops ?? 0));
