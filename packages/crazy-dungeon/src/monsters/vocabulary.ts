import { type AttackClass, PHASE_OF_CLASS } from '../combat/phases.ts';
import type { Size } from '../creatures/races.ts';

export const SIZES = ['small', 'medium', 'large', 'huge'] as const satisfies Size[];

/** In the order of the round. */
export const ATTACK_CLASSES = Object.keys(PHASE_OF_CLASS) as AttackClass[];

export const MONSTER_LIMITS = {
  /** In a file, and among a table's own. */
  monsters: 1000,
  fileMegabytes: 2,
  rows: 20_000,
  columns: 200,
  flavourLength: 200,
  attacks: 8,
  formulaLength: 60,
  damageDice: 100,
} as const;

/** "small, medium, large or huge" */
export const either = (words: readonly string[]): string =>
  words.join(', ').replace(/, (?!.*, )/, ' or ');

/** "Melee/Close" */
export const titled = (word: string): string =>
  word.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
