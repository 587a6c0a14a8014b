import type { StrikesFrame } from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { ArmorFrame, DamageFrame, Hit } from '../damage/damage.ts';
import type { Attack } from './attack.ts';

/** It holds the attack itself, which may have left the options with its last bullet. */
interface Aimed {
  attacker: CreatureId;
  target: CreatureId;
  attack: Attack;
}

/** One of Burst's later targets. */
export interface StrikeFrame extends Aimed {
  type: 'strike';
}

/** Its target is the first shot's. */
export interface SecondShotFrame extends Aimed {
  type: 'second-shot';
}

/** A hit that waits to hear whether the Warlock adds to it. */
export interface WarlockFrame {
  type: 'warlock-offer';
  hit: Hit;
  withStaff: boolean;
}

export type CombatFrame =
  DamageFrame | ArmorFrame | StrikeFrame | StrikesFrame<Attack> | SecondShotFrame | WarlockFrame;
