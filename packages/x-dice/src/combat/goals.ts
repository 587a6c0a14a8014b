import type { CreatureId } from '@dodeca/protocol';
import type { ConditionId } from '../effects/conditions.ts';

// What either side of a stunt can be after.

/** What comes of a listed goal lasts for the rest of this round and all of the next. */
export const STUNT_ROUNDS = 2;

export const GOALS = {
  prone: { label: 'Knock down', wish: (other: string) => `knock ${other} down` },
  disarmed: { label: 'Disarm', wish: (other: string) => `disarm ${other}` },
  held: { label: 'Pin', wish: (other: string) => `pin ${other}` },
} satisfies Partial<Record<ConditionId, unknown>>;

export type GoalId = keyof typeof GOALS;

export const GOAL_IDS = Object.keys(GOALS) as GoalId[];

export type Goal = { is: GoalId } | { is: 'stand-firm' } | { is: 'own'; words: string };

/** Follows "wants to". */
export function wishOf(goal: Goal, other: string): string {
  if (goal.is === 'own') return `“${goal.words}”`;
  return goal.is === 'stand-firm' ? 'stand firm' : GOALS[goal.is].wish(other);
}

export interface StuntFrame {
  type: 'stunt';
  mover: CreatureId;
  rival: CreatureId;
  /** The mover's, once it is stated. */
  goal: Goal | null;
}
