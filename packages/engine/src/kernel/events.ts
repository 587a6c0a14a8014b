import type { Telling } from '@dodeca/protocol';
import type { Confidence } from './channels.ts';
import type { Lens, RuleSet } from './rule-set.ts';
import type { TableState } from './state.ts';

export interface Typed {
  type: string;
}

/** How an event changes the state, and how it is told. A rule set's events have no more than this. */
export interface EventEntry<Event, State, Rules = void> {
  evolve?(draft: State, event: Event, rules: Rules): void;
  tell?(event: Event, lens: Lens, rules: Rules): Telling | null;
}

interface EngineEventEntry<Event> extends EventEntry<Event, TableState, RuleSet> {
  /** Tells some seats, and no whole audience. The lens is the party's. */
  confide?(event: Event, lens: Lens): Confidence | null;
  /** It shows the party something new, so a move that leads to it cannot be taken back. */
  reveals?: true;
}

export type EventTable<Event extends Typed> = {
  [Type in Event['type']]: EngineEventEntry<Extract<Event, { type: Type }>>;
};

/** The events of a table, or of each in a union of tables. */
export type EventOf<Table> = Table extends unknown
  ? {
      [Type in keyof Table]: Table[Type] extends EventEntry<infer Event, never, never>
        ? Event & Typed
        : never;
    }[keyof Table]
  : never;

export function entryIn(table: object, { type }: Typed): EngineEventEntry<Typed> {
  if (!Object.hasOwn(table, type)) throw new Error(`Unknown event "${type}".`);
  return Reflect.get(table, type) as EngineEventEntry<Typed>;
}

/**
 * immer does not draft what is put into a draft, so a later event of the same fold would write
 * into the event that it came from. Whatever can change afterwards goes in as a copy.
 */
export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Writes copies of the changes into a draft. With null, a thing goes. */
export function amend(record: object, changes: object): void {
  for (const [key, value] of Object.entries(copyOf(changes))) {
    if (value === null) Reflect.deleteProperty(record, key);
    else Reflect.set(record, key, value);
  }
}
