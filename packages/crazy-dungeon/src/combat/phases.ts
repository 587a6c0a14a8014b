import type { Phase } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';

export const PHASE_OF_CLASS = {
  'missile/reach': 'a1',
  missile: 'a2',
  'missile/close': 'a3',
  'melee/reach': 'c1',
  melee: 'c2',
  'melee/close': 'c3',
} as const;

export const NON_COMBAT = 'b1';

export type AttackClass = keyof typeof PHASE_OF_CLASS;
export type Range = 'missile' | 'melee';

export const rangeOf = (attackClass: AttackClass): Range =>
  attackClass.startsWith('missile') ? 'missile' : 'melee';

export const scoreFor = (attackClass: AttackClass): Score =>
  rangeOf(attackClass) === 'missile' ? 'dexterity' : 'strength';

/** A phase in which someone can act has its id for a mark. */
const marked = (id: string, name: string): Phase => ({ id, mark: id, name });

export const PHASES: readonly Phase[] = [
  { id: 'start', mark: '', name: 'Start' },
  marked('a1', 'Missile/Reach'),
  marked('a2', 'Missile'),
  marked('a3', 'Missile/Close'),
  marked(NON_COMBAT, 'Non-combat'),
  marked('c1', 'Melee/Reach'),
  marked('c2', 'Melee'),
  marked('c3', 'Melee/Close'),
  { id: 'end', mark: '', name: 'End' },
];
