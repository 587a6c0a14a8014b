import type { ActionId, Command, CreatureId, PhaseId, SeatId } from '@dodeca/protocol';
import type { Wanted } from './dice/dice-source.ts';

export interface TurnFrame {
  kind: 'turn';
  creature: CreatureId;
  phase: PhaseId;
}

export type Frame =
  | TurnFrame
  | { kind: 'tie' }
  /** Lies under what happens at the End of this round, and then begins the next. */
  | { kind: 'round-end'; round: number }
  /** Lies under a corrected action, and takes a missed modifier off again when that is over. */
  | { kind: 'missed'; creature: CreatureId; id: string }
  | { kind: 'rules'; frame: unknown };

/** Only a prompt's identity is kept. Its words and options follow the game while it is open. */
export interface OpenPrompt {
  action: ActionId;
  creature: CreatureId;
  topic: string;
  /** When a reaction passes to the GM, in ms. */
  dueAt: number | null;
  timedOut: boolean;
}

/** A command that has not happened yet, because it needs a player's real dice. */
export interface Postponed {
  command: Command;
  sender: SeatId | null;
  /** Such as "Goblin 1 against Brogg". */
  about: string;
  wanted: Wanted;
}
