import type { ActionId, Patch } from '@dodeca/protocol';

/** What one commit did for one action. An action that had to wait has several. */
export interface Step {
  action: ActionId;
  label: string | null;
  /** Whether the party's feed tells of it, and so must hear when it is undone. */
  toldParty: boolean;
  inverse: Patch[];
}

/** One undo or rewind, with what it takes to reverse it. */
export interface Undoing {
  steps: Step[];
  /** What it wrote into the game. A redo needs all of that to be there still. */
  wrote: Patch[];
  redo: Patch[];
}

/** The latest steps only, oldest first. */
export interface History {
  done: Step[];
  undone: Undoing[];
}

const REST = ', and what followed';

/** An undo takes all of an action, so the label of its first part says that there is more. */
export const andTheRest = (label: string | null): string | null =>
  label === null || label.endsWith(REST) ? label : label + REST;

export function labelOf(steps: Step[], action: ActionId): string {
  const [first = null, ...later] = steps.flatMap((step) =>
    step.action === action ? (step.label ?? []) : [],
  );
  return (later.length > 0 ? andTheRest(first) : first) ?? 'The action under way';
}
