import { produce } from 'immer';
import { isReversal, type PastAt, reversed } from '../history/reversals.ts';
import { entryIn, type Typed } from '../kernel/events.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import type { StepMark } from '../kernel/steps/events.ts';
import { inverseOf, withStep } from '../kernel/steps/history.ts';
import { EVENTS } from './features.ts';

const isMark = (event: Typed): event is StepMark =>
  event.type === 'step-begun' || event.type === 'step-recorded';

/** One immer call for all of them: a call for each would copy every record it touches anew. */
const evolved = (rules: RuleSet, state: TableState, events: Typed[]): TableState =>
  events.length === 0
    ? state
    : produce(state, (draft: TableState) => {
        for (const event of events) entryIn(EVENTS, event).evolve?.(draft, event, rules);
      });

/** The positions whose states it takes to fold these events. */
export const rewindsIn = (events: readonly Typed[]): number[] =>
  events.flatMap((event) => (isReversal(event) && event.type === 'rewound' ? event.to : []));

/** The state after one commit. It works out the inverse of each step on the way. */
export function fold(
  rules: RuleSet,
  from: TableState,
  commit: readonly Typed[],
  pastAt?: PastAt,
): TableState {
  let [state, base] = [from, from.game];
  const waiting: Typed[] = [];
  for (const event of commit) {
    if (isReversal(event)) {
      state = reversed(evolved(rules, state, waiting.splice(0)), event, pastAt);
    } else if (isMark(event)) {
      state = evolved(rules, state, waiting.splice(0));
      if (event.type === 'step-recorded')
        state = withStep(state, event.step, inverseOf(base, state.game));
      base = state.game;
    } else waiting.push(event);
  }
  return evolved(rules, state, waiting);
}
