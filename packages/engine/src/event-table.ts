import type { Telling } from '@dodeca/protocol';
import type { Lens, RuleSet } from './rule-set.ts';
import type { TableState } from './state.ts';
import type { Confidence } from './talk/channels.ts';

type Kind<Event, Type> = Extract<Event, { type: Type }>;

/** For each of a feature's events, how it changes the state and how it is told. */
export type EventTable<Event extends { type: string }> = {
  [Type in Event['type']]: {
    evolve(state: TableState, event: Kind<Event, Type>, rules: RuleSet): void;
    tell?(event: Kind<Event, Type>, lens: Lens, rules: RuleSet): Telling | null;
    /** Tells some seats, and no whole audience. The lens is the party's. */
    confide?(event: Kind<Event, Type>, lens: Lens): Confidence | null;
  };
};

/**
 * immer does not draft what is put into a draft, so a later event of the same fold would write
 * into the event that it came from. Whatever can change afterwards goes in as a copy.
 */
export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;
