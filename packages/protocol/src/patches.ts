export type Path = readonly string[];

/** Sets the value at a path, or deletes it when there is no value. Arrays are replaced whole. */
export type Patch = readonly [path: Path, value?: unknown];

type Branch = Record<string, unknown>;

export const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!sameJson(a[index], b[index])) return false;
    return true;
  }
  if (!isBranch(a) || !isBranch(b)) return false;
  let count = 0;
  for (const key in a) {
    if (!sameJson(a[key], b[key])) return false;
    count++;
  }
  return count === Object.keys(b).length;
}

/**
 * The keys that one commit wrote to, for each record that it changed. All versions of a record
 * share one set, and so differ at no other keys.
 */
export type Changes = ReadonlyMap<object, ReadonlySet<string>>;

/** The keys at which two records hold different things. Unless `changes` knows both, it looks at every key. */
export function changedKeys(before: Branch, after: Branch, changes?: Changes): string[] {
  if (before === after) return [];
  const written = changes?.get(after);
  if (written && written === changes?.get(before))
    return [...written].filter((key) => before[key] !== after[key]);
  const changed: string[] = [];
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    if (was !== after[key]) changed.push(key);
    if (was !== undefined) kept++;
  }
  const former = Object.keys(before);
  return former.length > kept ? [...changed, ...former.filter((key) => !(key in after))] : changed;
}

/** Branches that are the same object are skipped, so the cost follows what changed. */
export function diff(
  before: unknown,
  after: unknown,
  changes?: Changes,
  path: string[] = [],
  into: Patch[] = [],
): Patch[] {
  if (!isBranch(before) || !isBranch(after)) {
    if (!sameJson(before, after)) into.push(after === undefined ? [[...path]] : [[...path], after]);
    return into;
  }
  const keys = changedKeys(before, after, changes);
  // Sorted, since the order in which keys were added can tell of things that were hidden.
  for (const key of keys.length > 1 ? keys.sort() : keys) {
    path.push(key);
    diff(before[key], after[key], changes, path, into);
    path.pop();
  }
  return into;
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isBranch(value) ? value[key] : undefined), root);

/** Leaves `root` as it is; the result shares every branch that did not change. */
export function applyPatches<Root>(root: Root, patches: readonly Patch[]): Root {
  // A branch is copied once, however many patches lead through it.
  const copies = new Set<Branch>();
  function write(branch: unknown, path: Path, depth: number, value: unknown): unknown {
    const key = path[depth];
    if (key === undefined) return value;
    if (!isBranch(branch) || key === '__proto__')
      throw new Error(`A patch leads through "${key}", which has no parent.`);
    const copy = copies.has(branch) ? branch : copyOfBranch(branch);
    copies.add(copy);
    const next = write(copy[key], path, depth + 1, value);
    if (next === undefined) delete copy[key];
    else copy[key] = next;
    return copy;
  }
  return patches.reduce((result, [path, value]) => write(result, path, 0, value) as Root, root);
}

/** For a record of some hundred keys, a spread takes twice as long. */
function copyOfBranch(branch: Branch): Branch {
  const copy: Branch = {};
  for (const key of Object.keys(branch)) copy[key] = branch[key];
  return copy;
}
