import { diff, type GroupId, type Telling, valueAt } from '@dodeca/protocol';
import { current, type Draft, isDraft } from 'immer';
import type { Confidence } from './channels.ts';
import { PARTY } from './groups.ts';
import type { Lens, RuleSet } from './rule-set.ts';
import type { TableState } from './state.ts';

export interface Typed {
  type: string;
  /** The group that it happened to, if that had split off. */
  inGroup?: GroupId;
}

/** How an event changes the state, and how it is told. A rule set's events have no more than this. */
export interface EventEntry<Event, State, Context = void> {
  evolve?(draft: State, event: Event, context: Context): void;
  tell?(event: Event, lens: Lens, context: Context): Telling | null;
}

export interface EventContext {
  rules: RuleSet;
  group: GroupId;
}

export const contextOf = (rules: RuleSet, { inGroup }: Typed): EventContext => ({
  rules,
  group: inGroup ?? PARTY,
});

export interface EngineEventEntry<Event> extends EventEntry<Event, TableState, EventContext> {
  /** It is told to every group, and not only to the one that it happened to. */
  toAll?(event: Event): boolean;
  /** Tells some seats, and no whole audience. The lens is the party's. */
  confide?(event: Event, lens: Lens): Confidence | null;
  /** It shows the party something new, so a move that leads to it cannot be taken back. */
  reveals?: true;
}

export const always = (): boolean => true;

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

/** A draft as it stands, to read while writing to it. */
export const snapshotOf = <Value>(draft: Value): Value =>
  isDraft(draft) ? current(draft as Draft<Value>) : draft;

/** Writes copies of the changes into a draft. With null, a thing goes. */
export function amend(record: object, changes: object): void {
  for (const [key, value] of Object.entries(copyOf(changes))) {
    if (value === null) Reflect.deleteProperty(record, key);
    else Reflect.set(record, key, value);
  }
}

/** Makes a part of a draft, which is `was`, into a copy of `now`. What is the same is left alone. */
export function rewrite(draft: object, key: string, was: unknown, now: unknown): void {
  for (const [path, value] of diff(was, now, undefined, [key])) {
    const [parent, last = key] = [valueAt(draft, path.slice(0, -1)) as object, path.at(-1)];
    if (value === undefined) Reflect.deleteProperty(parent, last);
    else Reflect.set(parent, last, copyOf(value));
  }
}
