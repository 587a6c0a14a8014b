import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { MONSTER_LIMITS } from '../own-monsters.ts';
import { unguarded } from './formula-guard.ts';
import { quoted, tidy, Unreadable } from './reading.ts';

// From CSV text or a sheet to rows of cells, numbered as a spreadsheet shows them.

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t| ]*\n/i;
/** How far down the row of headings may be. */
export const TITLE_LINES = 100;

const TOO_LONG = `The file has more than ${MONSTER_LIMITS.rows} rows. Split it up.`;

export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** How much a file's first lines, split at one separator, look like a table of monsters. */
export type Likeness = (lines: string[][]) => number;

/** The first of those with the highest count. */
export const best = (counts: number[]): number => counts.indexOf(Math.max(...counts));

function separatorOf(lines: string[], likeness: Likeness): string {
  const counts = SEPARATORS.map((each) =>
    likeness(lines.map((line) => line.split(each, MONSTER_LIMITS.columns))),
  );
  return SEPARATORS[best(counts)] ?? ',';
}

/** A spreadsheet may save every empty row of a formatted sheet. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t|\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function rowsOf(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: MONSTER_LIMITS.rows + 1,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = `Row ${Number(error.records) + 1}, column ${columnLetter(Number(error.index))}`;
    throw new Unreadable(
      `${place}: a quotation mark opens this cell but does not close it. Put one at the cell’s end, and double any inside it.`,
    );
  }
}

export function csvRows(text: string, likeness: Likeness): string[][] {
  const declared = SEPARATOR_LINE.exec(text);
  const body = withoutEmptyEnd(text.slice(declared?.[0].length));
  const rows = rowsOf(body, declared?.[1] ?? separatorOf(body.split('\n', TITLE_LINES), likeness));
  if (rows.length > MONSTER_LIMITS.rows) throw new Unreadable(TOO_LONG);
  return rows;
}

const lastFilled = (row: string[]): number => row.findLastIndex((cell) => cell !== '');

export const cellsOf = (row: string[], clean = tidy): string[] =>
  row.slice(0, MONSTER_LIMITS.columns).map((cell) => cell && unguarded(clean(cell)));

/** Down to the last that has anything in it. `rowName` is given a row's index. */
export function rowsWithinLimits(
  written: string[][],
  rowName: (index: number) => string,
): string[][] {
  const length = written.findLastIndex((row) => lastFilled(row) >= 0) + 1;
  if (length > MONSTER_LIMITS.rows) throw new Unreadable(TOO_LONG);
  const wide = written.findIndex((row) => lastFilled(row) >= MONSTER_LIMITS.columns);
  if (wide >= 0) {
    throw new Unreadable(
      `${rowName(wide)} has more than ${MONSTER_LIMITS.columns} columns. Delete those that are not needed.`,
    );
  }
  return written.slice(0, length);
}

/** Starts a sentence about a part of a sheet: "Row 3", or among several, "Sheet “Crypt”, row 3". */
export const placer =
  (sheet: string, isAlone: boolean) =>
  (part: string): string =>
    isAlone ? part.charAt(0).toUpperCase() + part.slice(1) : `Sheet ${quoted(sheet)}, ${part}`;

/** A line that is drawn across a table, or an empty row. */
export const isRuled = (filled: string[]): boolean =>
  filled.every((cell) => /^[-=:_ ]+$/.test(cell));

export const isSums = ([first = '', ...rest]: string[]): boolean =>
  /^(?:(?:grand |sub)?totals?|sum|average|mean|count):?$/i.test(first) &&
  rest.every((cell) => /^[\d.,]+$/.test(cell));

export const takenForNote = (place: string, [first = '']: string[]): string =>
  `${place}: ${quoted(first)} was taken for a note, and left out.`;

/** What is wrong with a row that has more cells than there are headings, or null. */
export function strayIn(row: string[], headings: number, place: string): string | null {
  const stray = row.findIndex((cell, column) => cell !== '' && column >= headings);
  return stray < 0
    ? null
    : `${place}, column ${columnLetter(stray)}: ${quoted(row[stray] ?? '')} is past the last heading. If a cell in this row contains the separator, put that cell in quotation marks.`;
}
