export type Path = readonly string[];

/** Sets the value at a path, or deletes it when there is no value. Arrays are replaced whole. */
export type Patch = readonly [path: Path, value?: unknown];

type Branch = Record<string, unknown>;

export const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isBranch(a) || !isBranch(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]));
}

/** Branches that are the same object are skipped, so the cost follows what changed. */
export function diff(
  before: unknown,
  after: unknown,
  path: Path = [],
  into: Patch[] = [],
): Patch[] {
  if (!isBranch(before) || !isBranch(after)) {
    if (!sameJson(before, after)) into.push(after === undefined ? [path] : [path, after]);
    return into;
  }
  if (before === after) return into;
  const changed: string[] = [];
  let kept = 0;
  for (const key of Object.keys(after)) {
    const was = before[key];
    if (was !== after[key]) changed.push(key);
    if (was !== undefined) kept++;
  }
  const former = Object.keys(before);
  if (former.length > kept) changed.push(...former.filter((key) => !(key in after)));
  // Sorted, since the order in which keys were added can tell of things that were hidden.
  for (const key of changed.sort()) diff(before[key], after[key], [...path, key], into);
  return into;
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isBranch(value) ? value[key] : undefined), root);

function withPatch(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (!isBranch(root)) throw new Error(`A patch leads through "${key}", which has no parent.`);
  const { [key]: child, ...others } = root;
  const next = withPatch(child, rest, value);
  return next === undefined ? others : { ...root, [key]: next };
}

/** Leaves `root` as it is; the result shares every branch that did not change. */
export const applyPatches = <Root>(root: Root, patches: readonly Patch[]): Root =>
  patches.reduce((result, [path, value]) => withPatch(result, path, value) as Root, root);
