import { isReversal, type PastAt, reversed } from '../history/reversals.ts';
import { evolved } from '../kernel/changes.ts';
import { contextOf, entryIn, type Typed } from '../kernel/events.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import type { StepMark } from '../kernel/steps/events.ts';
import { inverseOf, withStep } from '../kernel/steps/history.ts';
import { EVENTS } from './features.ts';

const isMark = (event: Typed): event is StepMark =>
  event.type === 'step-begun' || event.type === 'step-recorded';

/** The positions whose states it takes to fold these events. */
export const rewindsIn = (events: readonly Typed[]): number[] =>
  events.flatMap((event) => (isReversal(event) && event.type === 'rewound' ? event.to : []));

/** The state after one commit. It works out the inverse of each step on the way, and fills in `changes`. */
export function fold(
  rules: RuleSet,
  from: TableState,
  commit: readonly Typed[],
  pastAt?: PastAt,
  changes = new Map<object, Set<string>>(),
): TableState {
  let [state, base] = [from, from.game];
  const waiting: Typed[] = [];

  /** One draft for all that wait: a draft for each would copy every record it touches anew. */
  function caughtUp(): TableState {
    if (waiting.length === 0) return state;
    return evolved(state, changes, (draft) => {
      for (const event of waiting.splice(0))
        entryIn(EVENTS, event).evolve?.(draft, event, contextOf(rules, event));
    });
  }

  for (const event of commit) {
    if (isReversal(event)) {
      state = reversed(caughtUp(), event, pastAt);
    } else if (isMark(event)) {
      state = caughtUp();
      if (event.type === 'step-recorded')
        state = withStep(state, event.step, inverseOf(base, state.game, changes));
      base = state.game;
    } else waiting.push(event);
  }
  return caughtUp();
}
