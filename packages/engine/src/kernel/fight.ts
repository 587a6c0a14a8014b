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

/** In a list of turns. */
export interface Place {
  initiative: number | null;
  /** The highest goes first. It is the initiative, until the GM drags it elsewhere. */
  rank: number | null;
}

export interface Combatant {
  plan: Plan | null;
  lastPlan: Plan | null;
  /** The GM's order among equals, lowest first; null until the GM gives one. */
  precedence: number | null;
  place?: Place;
  /** In a list: the last round in which its player said that its turn was over. */
  doneIn?: number;
}

export interface Spot {
  phase: PhaseId;
  acting: { creature: CreatureId; targets: CreatureId[] } | null;
  /** In a list, in the place of `acting`: all who share the turn. */
  row?: CreatureId[];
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
