import { type AttackClass, PHASE_OF_CLASS } from '../combat/phases.ts';
import type { Size } from '../creatures/races.ts';

export const SIZES = ['small', 'medium', 'large', 'huge'] as const satisfies Size[];

/** In the order of the round. */
export const ATTACK_CLASSES = Object.keys(PHASE_OF_CLASS) as AttackClass[];
