// The events of format 1 that format 2 does not have. Its patches are paths into the game as it was shaped then.

import type { ActionId, Patch } from '@dodeca/protocol';
import type { Typed } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';
import type { RecordedStep } from '../../kernel/steps/step.ts';

export interface OldStep extends RecordedStep {
  inverse: Patch[];
}

/** Only a rewind from the timeline has `restored`. */
export interface OldUndoing {
  steps: OldStep[];
  wrote: Patch[];
  restored?: OldStep[];
}

export type OldHandout = Pick<Page, 'title' | 'author' | 'shownTo'> & { text: string };

export type OldEvent =
  | { type: 'step-recorded'; step: OldStep }
  | { type: 'undone'; undoing: OldUndoing }
  | { type: 'redone'; action: ActionId; steps: OldStep[]; patches: Patch[] }
  | { type: 'relisted'; steps: OldStep[]; standing: boolean }
  | { type: 'reversal-noticed' }
  | { type: 'handout-set'; id: string; handout: OldHandout | null };

const TYPES: string[] = [
  'step-recorded',
  'undone',
  'redone',
  'relisted',
  'reversal-noticed',
  'handout-set',
] satisfies OldEvent['type'][];

export const isOld = (event: Typed): event is OldEvent => TYPES.includes(event.type);

export const isOldRewind = (event: Typed): boolean =>
  isOld(event) && event.type === 'undone' && event.undoing.restored !== undefined;
