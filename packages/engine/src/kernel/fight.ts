import type { Area, LaidArea } from '@dodeca/maps';
import type { CreatureId, Phase, PhaseId, PlanView } from '@dodeca/protocol';

export interface Plan extends PlanView {
  /** Targets that stay targets when they are down: a friend, or one chosen after it had fallen. */
  evenIfDown: CreatureId[];
  /** The GM allowed it against the rules. */
  allowed: boolean;
  /** How many targets its aim takes, and under what, if more than one. */
  sweep?: { most: number; area?: Area };
  /** What its targets were picked with. */
  area?: LaidArea;
}

export interface Combatant {
  plan: Plan | null;
  lastPlan: Plan | null;
  /** The GM's order among equals, lowest first; null until the GM gives one. */
  precedence: number | null;
}

export interface Spot {
  phase: PhaseId;
  acting: { creature: CreatureId; targets: CreatureId[] } | null;
}

/**
 * Where the round stands. A hidden creature's turn moves only `secret`, so to players, and to the
 * rule about which phases have passed, it is as if nothing had happened.
 */
export interface Cursor {
  open: Spot;
  secret: Spot | null;
}

export interface Fight {
  round: number;
  phases: Phase[];
  combatants: Record<CreatureId, Combatant>;
  /** The last round that each creature acted in. It outlasts leaving, so nobody acts twice. */
  actedIn: Record<CreatureId, number>;
  cursor: Cursor;
}
