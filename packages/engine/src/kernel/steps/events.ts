import type { CreatureId } from '@dodeca/protocol';
import { current, isDraft } from 'immer';
import type { EventTable } from '../events.ts';
import type { RecordedStep } from './step.ts';

/** A step is what the events before it changed: those since its commit began, or since the last of these. */
export type StepMark = { type: 'step-begun' } | { type: 'step-recorded'; step: RecordedStep };

type StepEvent =
  /** The oldest so many can no longer be undone, or redone. */
  | { type: 'forgotten'; done: number; undone: number }
  | { type: 'overruled'; reason: string; creature: CreatureId | null };

/** Going through a draft of a long list would make a proxy for every item. */
export const plain = <Item>(list: Item[]): Item[] =>
  isDraft(list) ? (current(list as unknown[]) as Item[]) : list;

export const stepEvents: EventTable<StepEvent> = {
  forgotten: {
    evolve({ history }, { done, undone }) {
      history.done = plain(history.done).slice(done);
      history.undone = plain(history.undone).slice(undone);
    },
  },
  overruled: {
    tell: ({ reason, creature }, lens) =>
      creature === null || lens.reads(creature)
        ? { line: [`The GM allows it, against the rules: ${reason}`] }
        : null,
  },
};
