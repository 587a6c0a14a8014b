import { type Resistance, resisted } from '@dodeca/adventuring/public';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { hasRole } from '../creatures/traits.ts';
import { type Protection, protectionOf } from '../gear/protection.ts';
import type { RolledPool } from '../rolls/pool.ts';
import type { MoveId } from '../talents/talents.ts';

export type TieRule = 'fighter-attacks' | 'fighter-defends' | 'armored' | 'unarmored';

const TIE_HITS: Record<TieRule, boolean> = {
  'fighter-attacks': true,
  'fighter-defends': false,
  armored: false,
  unarmored: true,
};

/** Two Fighters cancel out, which leaves it to armour. */
export function tieRule(attacker: Sheet, defender: Sheet): TieRule {
  const [attacks, defends] = [hasRole(attacker, 'fighter'), hasRole(defender, 'fighter')];
  if (attacks !== defends) return attacks ? 'fighter-attacks' : 'fighter-defends';
  return protectionOf(defender) ? 'armored' : 'unarmored';
}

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
  resistance?: Resistance;
}

export function hits({ attack, defence, tie }: Strike): boolean {
  if (!defence) return true;
  return tie ? TIE_HITS[tie] : attack.total > defence.total;
}

export const pastArmor = (total: number, { armor }: Strike): number =>
  Math.max(0, total - (armor?.stops ?? 0));

/** And after any resistance, which comes second. */
export const afterArmor = (total: number, strike: Strike): number =>
  resisted(pastArmor(total, strike), strike.resistance);
