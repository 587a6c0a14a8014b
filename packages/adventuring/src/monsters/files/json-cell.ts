// A list that is too intricate for columns goes into one cell, as JSON.
import { printable, quoted } from './reading.ts';
import { isNothing } from './spellings.ts';

/** Twice what the deepest effect takes. */
const DEEPEST = 14;

const isNested = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;

export const isTooDeep = (value: unknown, room = DEEPEST): boolean =>
  isNested(value) &&
  (room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1)));

export const TOO_DEEP = 'is nested far deeper than any effect can be';

/** Reading a sheet makes all spacing plain, so any other is written as an escape. */
export const jsonCell = (list: object): string =>
  JSON.stringify(list).replace(
    /(?<= ) |[^\S ]|[\u00ad\u200b\u200e\u200f\u2060]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Many bestiaries have a column of abilities in prose, which may start with "[Recharge 5]". */
export const isProse = (text: string): boolean =>
  !isNothing(text) && !/^\[\s*["“„[\]]|[{}]/.test(text);

function parse(text: string): { list: unknown[] } | { fault: string } {
  try {
    const value: unknown = JSON.parse(text);
    return isTooDeep(value) ? { fault: TOO_DEEP } : { list: [value].flat() };
  } catch (error) {
    const at = /position (\d+)/.exec(String(error))?.[1];
    const rest = text.slice(Number(at));
    const near = at && rest ? `, from ${quoted(rest)} on` : '';
    const advice = /[“”„]/.test(text)
      ? 'Make its quotation marks straight ones'
      : 'Check its brackets, commas and quotation marks';
    return { fault: `is not valid JSON${near}. ${advice}` };
  }
}

/** One entry alone is taken for a list of one. Text that cannot be read is left as it is. */
export function listIn(text: string): unknown {
  if (isNothing(text) || isProse(text)) return undefined;
  const parsed = parse(text);
  return 'list' in parsed ? parsed.list : text;
}

const ENTRY_NAMES: Partial<Record<PropertyKey, string>> = {
  does: 'effect',
  eachRound: 'each round, effect',
};

const BARE_VALUE = /^(?:[-+]?[\d.]+|true|false)$/;
const WANTS_BARE = /^must be (?:a whole number|\d|true)/;

/** What is wrong at `path` in the cell's `list`, to follow its place: ", 2nd (Breath), effect 1, amount: …". */
export function faultInCell(
  text: string,
  list: unknown,
  entryName: (index: number) => string,
  path: PropertyKey[],
  demand: string,
): string {
  const parsed = parse(text);
  if ('fault' in parsed) return `: ${parsed.fault}.`;
  let [value, place]: [unknown, string] = [list, ''];
  for (const [depth, key] of path.entries()) {
    value = isNested(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    const list = ENTRY_NAMES[path[depth - 1] ?? ''];
    if (typeof key === 'number') {
      const name = isNested(value) && typeof value.name === 'string' && printable(value.name);
      place += `, ${depth === 0 ? entryName(key) : `${list ?? 'entry'} ${key + 1}`}`;
      place += name ? ` (${name})` : '';
    } else if (!Object.hasOwn(ENTRY_NAMES, key) || typeof path[depth + 1] !== 'number')
      place += `, ${printable(String(key))}`;
  }
  if (value === undefined) return `${place}: has no value. It ${demand}.`;
  const found = typeof value === 'string' ? value : JSON.stringify(value);
  // Or "0.5" would be told that it must be 0.5.
  const isQuoted = found === value && BARE_VALUE.test(found) && WANTS_BARE.test(demand);
  const advice = isQuoted ? ', without quotation marks' : '';
  return `${place}: ${isNested(value) ? '' : `${quoted(found)} `}${demand}${advice}.`;
}
