// From CSV text to rows of cells, numbered as a spreadsheet shows them.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { MONSTER_LIMITS } from '../limits.ts';
import { mainTitles, type MonsterFormat } from './format.ts';
import { unguarded } from './formula-guard.ts';
import { readHeading } from './headings.ts';
import { tidy, Unreadable } from './reading.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t| ]*\n/i;
const TITLE_LINES = 100;
/** Fewer may be a title that happens to say "Monster". */
const LEAST_HEADINGS = 3;

export interface Grid {
  rows: string[][];
  /** The index of the row of headings. */
  header: number;
}

export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

const headingsIn = (format: MonsterFormat, cells: string[]): number =>
  new Set(cells.flatMap((cell) => readHeading(format, cell)?.field ?? [])).size;

/** The first of those with the highest count. */
const best = (counts: number[]): number => counts.indexOf(Math.max(...counts));

/** The one that gives the most headings: counting separators would be fooled by titles and lists. */
function separatorOf(format: MonsterFormat, lines: string[]): string {
  const counts = SEPARATORS.map((each) =>
    Math.max(...lines.map((line) => headingsIn(format, line.split(each, MONSTER_LIMITS.columns)))),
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

export function gridOf(format: MonsterFormat, text: string): Grid {
  const declared = SEPARATOR_LINE.exec(text);
  const body = withoutEmptyEnd(text.slice(declared?.[0].length));
  const written = rowsOf(body, declared?.[1] ?? separatorOf(format, body.split('\n', TITLE_LINES)));
  if (written.length > MONSTER_LIMITS.rows) {
    throw new Unreadable(`The file has more than ${MONSTER_LIMITS.rows} rows. Split it up.`);
  }
  const rows = written.map((row, index) => {
    if (row.findLastIndex((cell) => cell !== '') >= MONSTER_LIMITS.columns) {
      throw new Unreadable(
        `Row ${index + 1} has more than ${MONSTER_LIMITS.columns} columns. Delete those that are not needed.`,
      );
    }
    return row.slice(0, MONSTER_LIMITS.columns).map((cell) => unguarded(tidy(cell)));
  });
  const counts = rows.slice(0, TITLE_LINES).map((row) => headingsIn(format, row));
  const header = best(counts);
  if ((counts[header] ?? 0) < LEAST_HEADINGS) {
    throw new Unreadable(
      `No row of headings was found. Above the monsters, put: ${mainTitles(format).join(', ')}.`,
    );
  }
  return { rows, header };
}
