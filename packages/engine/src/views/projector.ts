// A view is a tree of projectors. Each names the inputs that it reads and is handed no others, so
// it is run again only when one of those is a new object. None of them holds any state.

import { changedKeys, type Changes, diff, type Patch, sameJson } from '@dodeca/protocol';
import { projectRecord } from '../kernel/records.ts';
import type { TableState } from '../kernel/state.ts';

/** One walk of the tree: where in the view it is, and the patches so far. */
interface Walk {
  path: string[];
  patches: Patch[];
  changes: Changes | undefined;
}

type NameIn<Inputs> = keyof Inputs & string;

export interface Projector<Inputs, View> {
  reads: readonly string[];
  create: (inputs: Inputs) => View;
  /** `view` is that of `was`. It is given back itself if nothing in it changes. */
  update: (view: View, was: Inputs, now: Inputs, walk: Walk) => View;
  /** Whether `update` would find anything, for a caller that holds no view. */
  differs: (was: Inputs, now: Inputs, changes?: Changes) => boolean;
}

/** A bit for each of the names under which the two hold different things. */
function changedBits<Inputs>(names: readonly string[], was: Inputs, now: Inputs): number {
  let bits = 0;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as NameIn<Inputs>;
    if (was[name] !== now[name]) bits |= 1 << index;
  }
  return bits;
}

/** A view is JSON, which has no undefined. */
function put(object: object, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(object, key);
  else (object as Record<string, unknown>)[key] = value;
}

type Named<Inputs, Names extends readonly (keyof Inputs)[]> = {
  -readonly [Index in keyof Names]: Inputs[Names[Index]];
};

/** A value that is worked out whole, and compared with the last. */
export function from<Inputs, const Names extends readonly NameIn<Inputs>[], View>(
  reads: Names,
  project: (...inputs: NoInfer<Named<Inputs, Names>>) => View,
): Projector<Inputs, View> {
  const create = (inputs: Inputs): View =>
    project(...(reads.map((name) => inputs[name]) as Named<Inputs, Names>));
  return {
    reads,
    create,
    update(view, _, now, { path, patches, changes }) {
      const [next, count] = [create(now), patches.length];
      return diff(view, next, changes, path, patches).length > count ? next : view;
    },
    differs: (was, now) => !sameJson(create(was), create(now)),
  };
}

/** An input that is shown as it is. */
export const shown = <Inputs, Name extends NameIn<Inputs>>(
  name: Name,
): Projector<Inputs, Inputs[Name]> => from([name], (value) => value);

export function fields<Inputs, View extends object>(projectors: {
  [Field in keyof View]-?: Projector<Inputs, View[Field]>;
}): Projector<Inputs, View> {
  const entries = Object.entries(projectors) as [NameIn<View>, Projector<Inputs, unknown>][];
  const reads = [...new Set(entries.flatMap(([, part]) => part.reads))];
  // Each input is compared once, however many fields read it.
  const parts = entries.map(([field, part]) => {
    const bits = part.reads.reduce((all, name) => all | (1 << reads.indexOf(name)), 0);
    return { field, bits, part };
  });
  return {
    reads,
    create: (inputs) =>
      Object.fromEntries(
        parts
          .map(({ field, part }) => [field, part.create(inputs)])
          .filter(([, value]) => value !== undefined),
      ) as View,
    update(view, was, now, walk) {
      const changed = changedBits(reads, was, now);
      let next = view;
      for (const { field, bits, part } of parts) {
        if ((bits & changed) === 0) continue;
        const old = view[field];
        walk.path.push(field);
        const value = part.update(old, was, now, walk);
        walk.path.pop();
        if (value === old) continue;
        if (next === view) next = { ...view };
        put(next, field, value);
      }
      return next;
    },
    differs(was, now, changes) {
      const changed = changedBits(reads, was, now);
      return parts.some(({ bits, part }) => bits & changed && part.differs(was, now, changes));
    },
  };
}

/** A part with inputs of its own, which is null while they are. */
export function within<Name extends string, Inputs, View>(
  name: Name,
  { create, update, differs }: Projector<Inputs, View>,
): Projector<Record<Name, Inputs | null>, View | null> {
  return {
    reads: [name],
    create: ({ [name]: inputs }) => (inputs === null ? null : create(inputs)),
    update(view, { [name]: was }, { [name]: now }, walk) {
      if (view !== null && was !== null && now !== null) return update(view, was, now, walk);
      const next = now === null ? null : create(now);
      if (next !== view) walk.patches.push([[...walk.path], next]);
      return next;
    },
    differs: ({ [name]: was }, { [name]: now }, changes) =>
      was !== null && now !== null ? differs(was, now, changes) : was !== now,
  };
}

/** Lets new views of one kind hold what they have alike only once, as a horde does its sheet. */
function shared<View>(models: Map<string, View>, kind: string | undefined, view: View): View {
  if (kind === undefined) return view;
  const model = models.get(kind) ?? view;
  models.set(kind, model);
  if (sameJson(model, view)) return model;
  for (const field in view) if (sameJson(model[field], view[field])) view[field] = model[field];
  return view;
}

type Entry<Entries> = Entries extends Record<string, infer Value> ? Value : never;

type Entries<Inputs, Names extends readonly (keyof Inputs)[]> = {
  [Index in keyof Names]: Entry<Inputs[Names[Index]]> | (Index extends '0' ? never : undefined);
};

/**
 * A view for each entity of the first record that `byId` names. `select` makes an entity's inputs
 * from its entry in each of those records and from the `common` inputs, or leaves it out with null.
 * Only the entities whose entries changed are visited, unless a common input has a new value.
 */
export function each<
  Inputs,
  const ById extends readonly [NameIn<Inputs>, ...NameIn<Inputs>[]],
  Common extends NameIn<Inputs>,
  Own extends object,
  View,
>(
  { byId, common }: { byId: ById; common: Common[] },
  select: (entries: Entries<Inputs, ById>, common: Pick<Inputs, Common>) => Own | null,
  { reads, create, update, differs }: Projector<Own, View>,
): Projector<Inputs, Record<string, View>> {
  type Selected = (Own & { kind?: string }) | null;
  const recordOf = (inputs: Inputs, name = byId[0]): Record<string, unknown> =>
    inputs[name] as Record<string, unknown>;

  function inputsOf(id: string, inputs: Inputs, rest = inputs): Selected {
    const entries = byId.map((name) => recordOf(inputs, name)[id]);
    return entries[0] === undefined ? null : select(entries as Entries<Inputs, ById>, rest);
  }

  /** The entities that may have changed, each with its inputs before and after. */
  function visits(was: Inputs, now: Inputs, changes?: Changes): [string, Selected, Selected][] {
    const isSteady = common.every((name) => sameJson(was[name], now[name]));
    const ids = isSteady ? [] : Object.keys(recordOf(now));
    for (const name of byId)
      ids.push(...changedKeys(recordOf(was, name), recordOf(now, name), changes));
    // Sorted, since the order in which entities came can tell of those that were hidden.
    return (ids.length > 1 ? [...new Set(ids)].sort() : ids).map((id) => [
      id,
      inputsOf(id, was, isSteady ? now : was),
      inputsOf(id, now),
    ]);
  }

  return {
    reads: [...byId, ...common],
    create(inputs) {
      const [record, models] = [recordOf(inputs), new Map<string, View>()];
      const view = projectRecord(record, (_, id) => {
        const own = inputsOf(id, inputs);
        return own && shared(models, own.kind, create(own));
      });
      // A record that is shown whole is not copied, here or when it changes.
      return sameJson(view, record) ? (record as typeof view) : view;
    },
    update(view, was, now, walk) {
      const written: [id: string, kind?: string, view?: View][] = [];
      let isWhole = view === recordOf(was);
      for (const [id, before, after] of visits(was, now, walk.changes)) {
        const old = view[id];
        let next = after ? old : undefined;
        walk.path.push(id);
        if (before && after) {
          if (changedBits(reads, before, after)) next = update(old as View, before, after, walk);
        } else if (after) walk.patches.push([[...walk.path], (next = create(after))]);
        else if (before) walk.patches.push([[...walk.path]]);
        walk.path.pop();
        if (next !== old) written.push([id, after?.kind, next]);
        isWhole &&= sameJson(next, recordOf(now)[id]);
      }
      if (isWhole) return recordOf(now) as typeof view;
      if (written.length === 0) return view;
      const [next, models] = [{ ...view }, new Map<string, View>()];
      for (const [id, kind, value] of written) put(next, id, value && shared(models, kind, value));
      return next;
    },
    differs: (was, now, changes) =>
      visits(was, now, changes).some(([, before, after]) =>
        before && after
          ? changedBits(reads, before, after) && differs(before, after, changes)
          : before !== after,
      ),
  };
}

/** Keeps one view up with a table. */
export interface Viewer<View> {
  readonly view: View;
  /** Goes on to any other state of the table, earlier or later. `changes` only makes that quicker. */
  step(state: TableState, changes?: Changes): Patch[];
}

export function viewerOf<Inputs, View>(
  { create, update }: Projector<Inputs, View>,
  inputsOf: (state: TableState, last?: Inputs) => Inputs,
  first: TableState,
): Viewer<View> {
  let inputs = inputsOf(first);
  const viewer = {
    view: create(inputs),
    step(state: TableState, changes?: Changes): Patch[] {
      const [now, patches] = [inputsOf(state, inputs), [] as Patch[]];
      viewer.view = update(viewer.view, inputs, now, { path: [], patches, changes });
      inputs = now;
      return patches;
    },
  };
  return viewer;
}
