// Changes to a text, as CodeMirror's `ChangeSet`s, which can be moved over one another.
import { ChangeSet, type ChangeSpec, Text } from '@codemirror/state';
import { diffIndices } from 'node-diff3';

export { ChangeSet };

/** From the start of the text to its end: a length to keep, or a length to replace and the lines that replace it. */
export type ChangesJson = (number | [number, ...string[]])[];

export const jsonOf = (changes: ChangeSet): ChangesJson => changes.toJSON() as ChangesJson;

export const documentOf = (text: string): Text => Text.of(text.split('\n'));

export const changedText = (text: string, all: ChangeSet[]): string =>
  all.reduce((document, changes) => changes.apply(document), documentOf(text)).toString();

export function insertedBy(changes: ChangeSet): string[] {
  const pieces: string[] = [];
  changes.iterChanges((_from, _to, _start, _end, text) => pieces.push(text.toString()));
  return pieces.filter(Boolean);
}

export const deletedBy = (changes: ChangeSet): number =>
  changes.length + insertedBy(changes).join('').length - changes.newLength;

/** Before each line, and then before each word. */
const CUTS = [/(?<=\n)(?!\n)/, /(?<=\s)(?=\S)/];

/** Comparing takes quadratic time at worst, so past this many pairs a stretch counts as replaced. */
const MOST_PAIRS = 1_000_000;

function sharedStart(a: string[], b: string[]): number {
  const first = a.findIndex((piece, index) => piece !== b[index]);
  return first < 0 ? a.length : first;
}

/** The stretches in which two lists differ, each as its start in the first and its pieces in both. */
function stretchesOf(a: string[], b: string[]): [number, string[], string[]][] {
  const start = sharedStart(a, b);
  const end = sharedStart(a.slice(start).reverse(), b.slice(start).reverse());
  const [old, fresh] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  if (old.length * fresh.length > MOST_PAIRS) return [[start, old, fresh]];
  return diffIndices(old, fresh).map(({ buffer1: [at], buffer1Content, buffer2Content }) => [
    start + at,
    buffer1Content,
    buffer2Content,
  ]);
}

function differences(
  was: string,
  now: string,
  from: number,
  [cut, ...finer]: RegExp[],
): ChangeSpec {
  const to = from + was.length;
  if (now.startsWith(was)) return { from: to, insert: now.slice(was.length) };
  if (was.startsWith(now)) return { from: from + now.length, to };
  if (!cut) return { from, to, insert: now };
  const [pieces, starts] = [was.split(cut), [from]];
  for (const { length } of pieces) starts.push((starts.at(-1) ?? 0) + length);
  return stretchesOf(pieces, now.split(cut)).map(([at, old, fresh]) =>
    differences(old.join(''), fresh.join(''), starts[at] ?? to, finer),
  );
}

/** What makes one text of another, touching few words. */
export const changesBetween = (was: string, now: string): ChangeSet =>
  ChangeSet.of(differences(was, now, 0, CUTS), was.length, '\n');

/** Two that do the same one after the other, of which the first inserts at most so many characters. */
export function cutAt(changes: ChangeSet, most: number): [ChangeSet, ChangeSet] {
  if (insertedBy(changes).join('').length <= most)
    return [changes, ChangeSet.empty(changes.newLength)];
  const [first, rest]: [ChangeSpec[], ChangeSpec[]] = [[], []];
  let [room, held] = [most, 0];
  changes.iterChanges((from, to, start, _end, text) => {
    const words = text.toString();
    // An emoji is two characters, which stay together.
    const now = words.slice(0, room).replace(/[\ud800-\udbff]$/, '');
    first.push({ from, to, insert: now });
    rest.push({ from: start - held + now.length, insert: words.slice(now.length) });
    [room, held] = [room - now.length, held + words.length - now.length];
  });
  return [ChangeSet.of(first, changes.length), ChangeSet.of(rest, changes.newLength - held)];
}
