import type { Picture } from '@dodeca/maps';
import type {
  ActionId,
  Command,
  CreatureId,
  GroupId,
  MissedModifier,
  Patch,
  SeatId,
} from '@dodeca/protocol';
import type { Throw } from '../dice/throw.ts';
import type { Heard } from './heard.ts';

/** What set an action off: a creature's turn, or else a command. */
export interface Cause {
  actor: CreatureId | null;
  targets: CreatureId[];
  command?: Command;
}

/** What it takes to try a step again, and so to find out whether it rests on another. */
export type Source =
  | { command: Command; sender: SeatId | null }
  | { turn: CreatureId }
  | { reply: { creature: CreatureId; option: string; words: string } };

export interface Correction {
  /** The faces to use before any die is rolled. */
  kept: Throw[];
  modifiers: MissedModifier[];
}

/**
 * What one commit did for one action, as the log has it. An action that had to wait has several.
 * Whoever heard of it must hear when it is undone.
 */
export interface RecordedStep extends Heard {
  action: ActionId;
  label: string | null;
  /** While the party is split: the group whose play it was, and any others that it took in. */
  groups?: GroupId[];
  cause?: Cause;
  source?: Source;
  throws?: Throw[];
  /** Set on the first step of an action that corrects another. */
  corrected?: Correction;
  /** The player whose move or plan it was. */
  by?: SeatId;
  /** That move or plan rolled no die and revealed nothing, and nothing has come of it since. */
  harmless?: true;
}

/** With what is worked out as it enters the history. None of that is in the log. */
export interface UndoStep extends RecordedStep {
  /** Higher than that of any step done before it, undone or not. */
  serial: number;
  inverse: Patch[];
  /** Of the inverse, in bytes. */
  size: number;
  /** It began or ended a fight, or moved its round on. */
  turns?: true;
}

/** A rewind from the timeline, which may take back more than the history holds. */
export interface Rewind extends Heard {
  /** The ids of its entries in the feed begin with this. */
  id: string;
  /** How many actions it took back. */
  actions: number;
}

/** One undo or rewind, with what it takes to reverse it. */
export interface Undoing {
  steps: UndoStep[];
  /** What it wrote into the game. A redo needs all of that to be there still. */
  wrote: Patch[];
  redo: Patch[];
  /** Of all its patches, in bytes. */
  size: number;
  /** How the picture lay in each scene that it changed. A redo is measured on that. */
  pictures: Record<string, Picture | null>;
  /** With the actions that it brought back into the history, and the serials that stood there before. */
  rewind?: Rewind & { restored: ActionId[]; order: number[] };
}

/** The latest steps only, oldest first. */
export interface History {
  done: UndoStep[];
  undone: Undoing[];
  /** How many steps there have ever been. */
  steps: number;
}

export const NO_HISTORY: History = { done: [], undone: [], steps: 0 };

export const concerns = ({ groups }: RecordedStep, group: GroupId): boolean =>
  groups?.includes(group) ?? true;

export const actionsOf = (steps: { action: ActionId }[]): ActionId[] => [
  ...new Set(steps.map(({ action }) => action)),
];

const REST = ', and what followed';

/** An undo takes all of an action, so the label of its first part says that there is more. */
export const andTheRest = (label: string | null): string | null =>
  label === null || label.endsWith(REST) ? label : label + REST;

export function labelOf(steps: RecordedStep[], action: ActionId): string {
  const labels: string[] = [];
  for (const step of steps)
    if (step.action === action && step.label !== null) labels.push(step.label);
  const [first = null] = labels;
  return (labels.length > 1 ? andTheRest(first) : first) ?? 'The action under way';
}

/** A turn's source is not stored where its cause says as much. */
export const sourceIn = ({ source, cause }: RecordedStep): Source | undefined =>
  source ?? (cause?.actor && !cause.command ? { turn: cause.actor } : undefined);
