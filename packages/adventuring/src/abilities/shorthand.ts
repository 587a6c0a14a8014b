// For writing the built-in bestiaries.
import type { Ability, Damaging, Save, Working, WorkingOf } from './ability.ts';

export const harm = (amount: string, of: string, save?: Save): Damaging => ({
  kind: 'damage',
  amount,
  of,
  ...(save && { save }),
});

/** By the word for each kind of damage. */
export const hide = (
  name: string,
  shares: Record<string, WorkingOf<'resist'>['times']>,
): Ability => ({
  name,
  when: 'always',
  to: 'self',
  does: Object.entries(shares).map(([of, times]) => ({ kind: 'resist', of, times })),
});

export const regeneration = (name: string, amount: string): Ability => ({
  name,
  when: 'round-ends',
  to: 'self',
  does: [{ kind: 'heal', amount }],
});

export const poison = (amount: string, rounds: number, save: Save): Working => ({
  kind: 'condition',
  name: 'Poisoned',
  rounds,
  save,
  eachRound: [harm(amount, 'poison')],
});

/** It lasts to the end of the next round. */
export const stun = (name: string, save: Save): Working => ({
  kind: 'condition',
  name,
  rounds: 2,
  save,
  losesTurns: true,
});

export const hamper = (on: string, amount: number, save: Save): Working => ({
  kind: 'modifier',
  on,
  amount,
  rounds: 2,
  save,
});
