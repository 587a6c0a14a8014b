// Comparing two records of some hundred tokens costs more than all the rest of a move. So whoever
// makes one record from another may say which keys it touched, and a comparison looks only at those.

/** It holds no record, so that a state does not keep the earlier ones alive. */
interface Edit {
  keys: readonly string[];
  earlier: Edit | null;
  depth: number;
}

const LONGEST_CHAIN = 256;
const edits = new WeakMap<object, Edit>();

/** Promises that the records differ at no other keys. */
export function noteEdit(before: object, after: object, keys: readonly string[]): void {
  if (before === after) return;
  let earlier = edits.get(before);
  if (!earlier || earlier.depth >= LONGEST_CHAIN) {
    edits.set(before, (earlier = { keys: [], earlier: null, depth: 0 }));
  }
  edits.set(after, { keys, earlier, depth: earlier.depth + 1 });
}

function keysEdited(before: object, after: object): string[] | null {
  const [a, b] = [edits.get(before), edits.get(after)];
  if (!a || !b) return null;
  const [older, newer] = a.depth < b.depth ? [a, b] : [b, a];
  const keys = new Set<string>();
  for (let edit: Edit | null = newer; edit; edit = edit.earlier) {
    if (edit === older) return [...keys];
    for (const key of edit.keys) keys.add(key);
  }
  return null;
}

/** The keys at which two records hold different things. */
export function changedKeys(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): string[] {
  if (before === after) return [];
  const edited = keysEdited(before, after);
  if (edited) return edited.filter((key) => before[key] !== after[key]);
  const changed: string[] = [];
  let kept = 0;
  for (const key of Object.keys(after)) {
    const was = before[key];
    if (was !== after[key]) changed.push(key);
    if (was !== undefined) kept++;
  }
  const former = Object.keys(before);
  return former.length > kept ? [...changed, ...former.filter((key) => !(key in after))] : changed;
}
