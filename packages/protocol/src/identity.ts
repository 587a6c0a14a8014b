export type SeatId = string;
export type CreatureId = string;
export type ActionId = string;
export type PhaseId = string;
export type GroupId = string;

/** `party` is the heroes and their followers. The GM moves any other creature between the rest. */
export type Side = 'party' | 'allies' | 'neutral' | 'foes';
/** One of the two that a fight is between. Allies are of the party's. */
export type Camp = 'party' | 'foes';
export type Footing = 'standing' | 'unconscious' | 'dead';

/** What it takes to draw someone's face and name. */
export interface Portrait {
  name: string;
  art: string;
  side: Side;
  /** One of the design's seat colours, from 1; all but the party have 0. */
  color: number;
  /** An uploaded picture that stands in for its art. In the feed, only a person's. */
  face?: string | null;
}
