import type { ActionId, CreatureId, PhaseId } from '@dodeca/protocol';

export interface TurnFrame {
  kind: 'turn';
  creature: CreatureId;
  phase: PhaseId;
}

export type Frame =
  | TurnFrame
  | { kind: 'tie' }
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
