export type SeatId = string;
export type CreatureId = string;
export type ActionId = string;
export type PhaseId = string;
export type GroupId = string;

export type Side = 'party' | 'foes';
export type Footing = 'standing' | 'unconscious' | 'dead';

/** What it takes to draw someone's face and name. */
export interface Portrait {
  name: string;
  art: string;
  side: Side;
  /** One of the design's seat colours, from 1; foes have 0. */
  color: number;
}
