import type { Modifier } from '@dodeca/protocol';
import type { Ammunition } from '../gear/weapons.ts';
import type { AttackClass } from './phases.ts';

/** One way to attack, be it with a weapon, a fist or a fang. */
export interface Attack {
  id: string;
  name: string;
  art: string;
  class: AttackClass;
  damage: string;
  againstUndead?: string;
  /** Added to the damage. */
  bonus?: Modifier;
  spends?: Ammunition;
  /** Its best damage roll can hurt the attacker too. */
  backlash?: true;
  barred: string | null;
}

/** The id of the non-combat action. */
export const OTHER = 'other';
