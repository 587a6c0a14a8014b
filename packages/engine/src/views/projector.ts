// A view is a tree of projectors. Each names the inputs that it reads and is handed no others, so
// it can tell from them alone whether it has anything to do. None of them holds any state.

import { changedKeys, type Changes, diff, type Patch, sameJson } from '@dodeca/protocol';
import { projectRecord } from '../kernel/records.ts';
import type { TableState } from '../kernel/state.ts';

/** One walk of the tree: where in the view it is, and the patches so far. */
interface Walk {
  path: string[];
  patches: Patch[];
  changes: Changes | undefined;
}

export interface Projector<Inputs, View> {
  create: (inputs: Inputs) => View;
  /** `view` is that of `was`. It is given back itself if nothing in it changes. */
  update: (view: View, was: Inputs, now: Inputs, walk: Walk) => View;
  /** Whether `update` would find anything, for a caller that holds no view. */
  differs: (was: Inputs, now: Inputs, changes?: Changes) => boolean;
}

type Named<Inputs, Names extends readonly (keyof Inputs)[]> = {
  -readonly [Index in keyof Names]: Inputs[Names[Index]];
};

/** A value that is worked out again, and compared, when one of the named inputs is a new object. */
export function from<Inputs, const Names extends readonly (keyof Inputs)[], View>(
  names: Names,
  project: (...inputs: NoInfer<Named<Inputs, Names>>) => View,
): Projector<Inputs, View> {
  const create = (inputs: Inputs): View =>
    project(...(names.map((name) => inputs[name]) as Named<Inputs, Names>));
  const isSame = (was: Inputs, now: Inputs): boolean =>
    names.every((name) => was[name] === now[name]);
  return {
    create,
    differs: (was, now) => !isSame(was, now) && !sameJson(create(was), create(now)),
    update(view, was, now, { path, patches, changes }) {
      if (isSame(was, now)) return view;
      const [next, count] = [create(now), patches.length];
      return diff(view, next, changes, path, patches).length > count ? next : view;
    },
  };
}

/** An input that is shown as it is. */
export const shown = <Inputs, Name extends keyof Inputs>(
  name: Name,
): Projector<Inputs, Inputs[Name]> => from([name], (value) => value);

/** A view is JSON, which has no undefined. */
function put(object: object, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(object, key);
  else (object as Record<string, unknown>)[key] = value;
}

export function fields<Inputs, View extends object>(projectors: {
  [Field in keyof View]-?: Projector<Inputs, View[Field]>;
}): Projector<Inputs, View> {
  const parts = Object.entries(projectors) as [keyof View & string, Projector<Inputs, never>][];
  return {
    create: (inputs) =>
      Object.fromEntries(
        parts
          .map(([field, { create }]) => [field, create(inputs)])
          .filter(([, value]) => value !== undefined),
      ) as View,
    differs: (was, now, changes) => parts.some(([, { differs }]) => differs(was, now, changes)),
    update(view, was, now, walk) {
      let next = view;
      for (const [field, { update }] of parts) {
        walk.path.push(field);
        const value = update(view[field] as never, was, now, walk);
        walk.path.pop();
        if (value === view[field]) continue;
        if (next === view) next = { ...view };
        put(next, field, value);
      }
      return next;
    },
  };
}

/** A part with inputs of its own, which is null while they are. */
export function within<Name extends string, Inputs, View>(
  name: Name,
  { create, differs, update }: Projector<Inputs, View>,
): Projector<Record<Name, Inputs | null>, View | null> {
  return {
    create: ({ [name]: inputs }) => (inputs === null ? null : create(inputs)),
    differs: ({ [name]: was }, { [name]: now }, changes) =>
      was !== null && now !== null ? differs(was, now, changes) : was !== now,
    update(view, { [name]: was }, { [name]: now }, walk) {
      if (view !== null && was !== null && now !== null) return update(view, was, now, walk);
      const next = now === null ? null : create(now);
      if (next !== view) walk.patches.push([[...walk.path], next]);
      return next;
    },
  };
}

/** Lets the views of one kind hold what they have alike only once, as a horde does its sheet. */
function sharing<View>(): (kind: string | undefined, view: View) => View {
  const models = new Map<string, View>();
  return (kind, view) => {
    if (kind === undefined) return view;
    const model = models.get(kind);
    if (model === undefined) models.set(kind, view);
    else if (sameJson(model, view)) return model;
    else
      for (const field in view)
        if (sameJson(model?.[field], view[field])) view[field] = (model as View)[field];
    return view;
  };
}

type Entry<Entries> = Entries extends Record<string, infer Value> ? Value : never;

type Entries<Inputs, Names extends readonly (keyof Inputs)[]> = {
  [Index in keyof Names]: Entry<Inputs[Names[Index]]> | (Index extends '0' ? never : undefined);
};

interface Visit<Own> {
  id: string;
  before: Own | null;
  after: (Own & { kind?: string }) | null;
}

/**
 * A view for each entity of the first record that `byId` names. `select` makes an entity's inputs
 * from its entry in each of those records and from the `common` inputs, or leaves it out with null.
 * Only the entities whose entries changed are visited, unless a common input has a new value.
 */
export function each<
  Inputs,
  const ById extends readonly [keyof Inputs, ...(keyof Inputs)[]],
  Common extends keyof Inputs,
  Own extends object,
  View,
>(
  { byId, common }: { byId: ById; common: Common[] },
  select: (entries: Entries<Inputs, ById>, common: Pick<Inputs, Common>) => Own | null,
  { create, differs, update }: Projector<Own, View>,
): Projector<Inputs, Record<string, View>> {
  const recordOf = (inputs: Inputs, name = byId[0]): Record<string, unknown> =>
    inputs[name] as Record<string, unknown>;

  function inputsOf(id: string, inputs: Inputs, rest = inputs): Visit<Own>['after'] {
    const entries = byId.map((name) => recordOf(inputs, name)[id]);
    return entries[0] === undefined ? null : select(entries as Entries<Inputs, ById>, rest);
  }

  /** The entities that may have changed, with their inputs before and after. */
  function visits(was: Inputs, now: Inputs, changes?: Changes): Visit<Own>[] {
    const isSteady = common.every((name) => sameJson(was[name], now[name]));
    if (isSteady && byId.every((name) => was[name] === now[name])) return [];
    const ids = new Set(isSteady ? [] : Object.keys(recordOf(now)));
    for (const name of byId)
      for (const id of changedKeys(recordOf(was, name), recordOf(now, name), changes)) ids.add(id);
    // Sorted, since the order in which entities came can tell of those that were hidden.
    return [...ids]
      .sort()
      .map((id) => ({
        id,
        before: inputsOf(id, was, isSteady ? now : was),
        after: inputsOf(id, now),
      }));
  }

  return {
    create(inputs) {
      const [record, share] = [recordOf(inputs), sharing<View>()];
      const view = projectRecord(record, (_, id) => {
        const own = inputsOf(id, inputs);
        return own && share(own.kind, create(own));
      });
      // A record that is shown whole is not copied, here or when it changes.
      return sameJson(view, record) ? (record as typeof view) : view;
    },
    differs: (was, now, changes) =>
      visits(was, now, changes).some(({ before, after }) =>
        before && after ? differs(before, after, changes) : before !== after,
      ),
    update(view, was, now, walk) {
      const visited = visits(was, now, walk.changes);
      if (visited.length === 0 && recordOf(was) === recordOf(now)) return view;
      const [share, written] = [sharing<View>(), new Map<string, View | undefined>()];
      let isWhole = view === recordOf(was);
      for (const { id, before, after } of visited) {
        const old = view[id];
        let next: View | undefined;
        walk.path.push(id);
        if (before && after) next = update(old as View, before, after, walk);
        else if (after) walk.patches.push([[...walk.path], (next = create(after))]);
        else if (before) walk.patches.push([[...walk.path]]);
        walk.path.pop();
        if (next !== old) written.set(id, next && share(after?.kind, next));
        isWhole &&= sameJson(next, recordOf(now)[id]);
      }
      if (isWhole) return recordOf(now) as typeof view;
      if (written.size === 0) return view;
      const next = { ...view };
      for (const [id, value] of written) put(next, id, value);
      return next;
    },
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
