// A table whose first column is a die: its ranges, and what is wrong with them.
import { type Formula, parseFormula, parseStoredFormula, totalsOf } from '@dodeca/dice';
import type { MarkedToken, Token, Tokens } from 'marked';
import { inlineTokensOf } from './blocks.ts';

export interface Range {
  low: number;
  high: number;
}

export interface TableEntry {
  row: number;
  /** Of its range. A long table is often set as two side by side, each with the die. */
  column: number;
  /** As it is written. */
  label: string;
  /** None, if the label is no range. */
  ranges: Range[];
  /** Their Markdown. */
  cells: string[];
}

export interface RollTable {
  /** As people call it, such as "d66". */
  die: string;
  formula: Formula;
  entries: TableEntry[];
}

/** Stands for a secret that has been taken out of a line, by its number. */
export const GAP = /\uE000(\d+)\uE001/g;

function plainOf(tokens: Token[]): string {
  const words = (tokens as (MarkedToken | { type: 'secret' })[]).map((token) => {
    if (token.type === 'secret') return '';
    if ('tokens' in token && token.tokens) return plainOf(token.tokens);
    return 'text' in token ? token.text : token.raw;
  });
  return words.join('').replace(GAP, '');
}

const wordsIn = (cell: string): string =>
  /^[a-z\d –+-]*$/i.test(cell) ? cell : plainOf(inlineTokensOf(cell));

/** `dice: 2d6 + 3|avg` too, where what follows the bar is about display. Null unless it has dice. */
export function diceIn(text: string, parse = parseFormula): Formula | null {
  const [written = ''] = text.replace(/^\s*dice(?:-mod|[+-])?:/i, '').split(/\\?\|/);
  const parsed = parse(written.trim());
  return parsed.ok && !parsed.formula.comment && parsed.formula.mostDice > 0
    ? parsed.formula
    : null;
}

/** Each die is a digit of the result. */
const BY_DIGITS: Partial<Record<string, string>> = {
  d66: '1d6*10+1d6',
  d666: '1d6*100+1d6*10+1d6',
};

/** The die may have a word beside it, as in "Roll (2d6)". */
function dieOf(heading: string): string {
  const bare = heading.replace(/\b(?:rolls?|results?|die|dice)\b:?|[()]/gi, ' ').trim();
  return (bare.split(/\\?\|/)[0] ?? '').trim().toLowerCase();
}

const NUMBER = String.raw`(-?\d{1,7})`;
const BETWEEN = new RegExp(String.raw`^${NUMBER}(?:(?:-|to|\.\.)${NUMBER})?$`);
const FROM = new RegExp(`^(?:(?:≥|>=)${NUMBER}|${NUMBER}(?:\\+|or(?:more|higher|above)))$`);
const UP_TO = new RegExp(`^(?:(?:≤|<=)${NUMBER}|${NUMBER}(?:-|or(?:less|lower|below)))$`);

/** `top` is what noughts stand for on this die, as 00 does for 100. */
function rangeIn(text: string, top: number): Range[] | null {
  const [, from, to = from] = BETWEEN.exec(text) ?? [];
  if (from === undefined) {
    const [least, most] = [FROM, UP_TO].map((form) => form.exec(text)?.slice(1).join(''));
    if (least) return [{ low: Number(least), high: Infinity }];
    return most ? [{ low: -Infinity, high: Number(most) }] : null;
  }
  const [low, high] = [Number(from) || top, Number(to) || top];
  if (low <= high) return [{ low, high }];
  // A table that runs from 00 to 99 begins with the highest face.
  const wrapped = [
    { low: top, high: top },
    { low: 1, high },
  ];
  return Number(from) === 0 && top > 0 ? wrapped : null;
}

function rangesIn(label: string, top: number): Range[] {
  const parts = label
    .toLowerCase()
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/\s|[.%]$/g, '')
    .split(',')
    .map((part) => rangeIn(part, top));
  return parts.includes(null) ? [] : parts.flatMap((part) => part ?? []);
}

function topOf({ expression }: Formula): number {
  if (expression.kind !== 'pool') return 0;
  const [count, sides] = [expression.count, expression.sides].map((each) =>
    each.kind === 'constant' ? each.value : 0,
  );
  return count === 1 && /^10+$/.test(String(sides)) ? Number(sides) : 0;
}

/** Null for any other table. */
export function rollTableOf({ header, rows }: Tokens.Table): RollTable | null {
  const dice = header.map(({ text }) => dieOf(wordsIn(text)));
  const [die = ''] = dice;
  // The rows settle what the chat would ask about, such as which d66 is meant.
  const written = diceIn(die, parseStoredFormula);
  if (!written) return null;
  const top = topOf(written);
  const columns = dice.flatMap((each, column) => (each === die ? column : []));
  const entries = columns.flatMap((column, part) =>
    rows.flatMap((row, index): TableEntry[] => {
      const [first = '', ...cells] = row.slice(column, columns[part + 1]).map(({ text }) => text);
      const label = wordsIn(first).trim();
      const ranges = rangesIn(label, top);
      return label ? [{ row: index, column, label, ranges, cells }] : [];
    }),
  );
  if (!entries.some(({ ranges }) => ranges.length > 0)) return null;
  // With a row such as 7, it is a die of 66 sides.
  const isTrueDie = entries.some(({ ranges }) => ranges.some(({ low }) => low > 0 && low < 11));
  const digits = isTrueDie ? undefined : BY_DIGITS[die.replace(/^1d/, 'd')];
  return { die, formula: diceIn(digits ?? '') ?? written, entries };
}

const covers = ({ ranges }: TableEntry, total: number): boolean =>
  ranges.some(({ low, high }) => low <= total && total <= high);

/** Where two overlap, the first. */
export const entryFor = ({ entries }: RollTable, total: number): TableEntry | undefined =>
  entries.find((entry) => covers(entry, total));

function digestOf(text: string): string {
  let hash = 0;
  for (const sign of text) hash = (Math.imul(hash, 31) + sign.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** The same for the author and for a reader, for as long as the die and the ranges stay as they are. */
export function outlineOfTable({ formula, entries }: RollTable): string {
  const ranges = entries.flatMap(({ ranges }) => ranges.map(({ low, high }) => `${low} ${high}`));
  return digestOf([formula.text, ...ranges].join());
}

/** By this, those who have the page know a roll on its table. It means nothing to the others. */
export const markOfTable = (page: string, index: number): string => digestOf(`${index} ${page}`);

export interface Faults {
  /** Totals that no row has. */
  gaps: Range[];
  /** Totals that several rows have. */
  overlaps: Range[];
  /** The labels of the rows that the die cannot reach. */
  unreached: string[];
  /** Those that are no range. */
  unread: string[];
}

/** Where the totals are not known, the ends of the ranges are enough to find the overlaps. */
const endsOf = (entries: TableEntry[]): number[] =>
  [
    ...new Set(
      entries.flatMap(({ ranges }) => ranges.flatMap(({ low, high }) => [low, high, high + 1])),
    ),
  ]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);

/** Against what the die can really show, so 2d6 lacks no 1 and a d66 no 17. */
export function faultsOf({ formula, entries }: RollTable): Faults {
  const known = totalsOf(formula);
  const [gaps, overlaps, reached] = [[] as Range[], [] as Range[], new Set<TableEntry>()];
  let last: Range[] | undefined;
  for (const total of known ?? endsOf(entries)) {
    const having = entries.filter((entry) => covers(entry, total));
    for (const entry of having) reached.add(entry);
    const list = having.length > 1 ? overlaps : known && having.length === 0 ? gaps : undefined;
    const run = list === last ? list?.at(-1) : undefined;
    if (run) run.high = total;
    else list?.push({ low: total, high: total });
    last = list;
  }
  const idle = entries.filter((entry) => !reached.has(entry));
  return {
    gaps,
    overlaps,
    unreached: idle.flatMap(({ label, ranges }) => (ranges.length > 0 ? label : [])),
    unread: idle.flatMap(({ label, ranges }) => (ranges.length > 0 ? [] : label)),
  };
}
