import type { DamageFrame } from '../damage/damage.ts';

export type CombatFrame = DamageFrame;
