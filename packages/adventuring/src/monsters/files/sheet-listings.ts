import { type ColumnMap, mapColumns } from './columns.ts';
import { headingOf, mainTitles, type MonsterFormat } from './format.ts';
import { headingsIn } from './headings.ts';
import {
  type Cell,
  EMPTY,
  type Findings,
  type Listing,
  printable,
  quoted,
  type SheetRows,
  Unreadable,
} from './reading.ts';
import {
  best,
  cellsOf,
  columnLetter,
  isRuled,
  isSums,
  placer,
  rowsWithinLimits,
  strayIn,
  takenForNote,
  TITLE_LINES,
} from './table.ts';

/** Fewer may be a title that happens to say "Monster". */
const LEAST_HEADINGS = 3;

/** A sheet that has a row of headings. */
interface Headed {
  rows: string[][];
  /** The index of the row of headings. */
  header: number;
  columnMap: ColumnMap;
  /** The headings that it lacks. */
  missing: string[];
  at: (part: string) => string;
}

const neededIn = ({ fields }: MonsterFormat): string[] =>
  Object.keys(fields).filter((field) => fields[field]?.needed);

function headed(format: MonsterFormat, sheet: SheetRows, isAlone: boolean): Headed | null {
  const at = placer(sheet.name, isAlone);
  const counts = sheet.rows.slice(0, TITLE_LINES).map((row) => headingsIn(format, cellsOf(row)));
  const header = best(counts);
  if ((counts[header] ?? 0) < LEAST_HEADINGS) return null;
  const rows = rowsWithinLimits(sheet.rows, (index) => at(`row ${index + 1}`)).map((row) =>
    cellsOf(row),
  );
  const columnMap = mapColumns(format, rows[header] ?? []);
  const missing = [
    ...neededIn(format).filter((field) => columnMap.fields[field] === undefined),
    ...Object.keys(format.attack).filter(
      (field) =>
        !format.attack[field]?.rare && columnMap.attacks.some((each) => each[field] === undefined),
    ),
  ].map((field) => headingOf(format, field));
  return { rows, header, columnMap, missing, at };
}

/** Whether its rows can be read. */
function checkHeadings(
  { columnMap, header, missing, at }: Headed,
  { format, problems, warnings }: Findings,
): boolean {
  const row = at(`row ${header + 1}`);
  for (const heading of missing)
    problems.push(`${row}: a column headed “${heading}” is missing. Add it.`);
  for (const { column, with: first, field } of columnMap.clashes) {
    problems.push(
      `${row}, column ${columnLetter(column)}: “${field}” is already in column ${columnLetter(first)}. Delete or rename one of them.`,
    );
  }
  for (const [field, { title, without }] of Object.entries(format.fields)) {
    if (without && columnMap.fields[field] === undefined)
      warnings.push(at(`there is no “${title}” column, so ${without}.`));
  }
  if (columnMap.attacks.length === 0 && Object.keys(format.attack).length > 0) {
    warnings.push(at('there is no “Attack” column, so no monster has an attack.'));
  }
  return missing.length + columnMap.clashes.length === 0;
}

/** A section's title, a comment, or a row of sums. */
const isNote = (format: MonsterFormat, [first = '', ...rest]: string[]): boolean =>
  rest.length === 0 ||
  (first.startsWith('#') && rest.length < neededIn(format).length - 1) ||
  isSums([first, ...rest]);

/** One for each row below the headings that holds a monster or an attack. */
function* rowListings(sheet: Headed, findings: Findings): Generator<Listing> {
  if (!checkHeadings(sheet, findings)) return;
  const { format, problems, warnings } = findings;
  const { rows, header, columnMap, at } = sheet;
  const titles = rows[header] ?? [];

  const columnName = (column: number): string =>
    `${columnLetter(column)}${titles[column] ? ` (${printable(titles[column])})` : ''}`;
  for (const column of columnMap.unused) {
    if (!rows.slice(header).some((row) => row[column])) continue;
    warnings.push(at(`column ${columnName(column)} is not part of a monster, and was left out.`));
  }

  for (const [index, row] of rows.entries()) {
    const filled = row.filter((cell, column) => cell !== '' && !columnMap.unused.includes(column));
    const isHeadings = titles.every((title, column) => title === (row[column] ?? ''));
    if (index <= header || isHeadings || isRuled(filled)) continue;
    const place = at(`row ${index + 1}`);
    if (isNote(format, filled)) {
      warnings.push(takenForNote(place, filled));
      continue;
    }
    const stray = strayIn(row, titles.length, place);
    if (stray !== null) {
      problems.push(stray);
      continue;
    }
    const cellAt = (column: number | undefined, field: string): Cell =>
      column === undefined
        ? { text: '', place: `${place}, ${headingOf(format, field)}` }
        : { text: row[column] ?? '', place: `${place}, column ${columnName(column)}` };
    yield {
      place,
      cells: (field) => cellAt(columnMap.fields[field], field),
      attacks: columnMap.attacks.map((columns) => (field) => cellAt(columns[field], field)),
    };
  }
}

/** A workbook may hold much else, so a sheet that is not of monsters is left out if another is. */
export function* sheetListings(sheets: SheetRows[], findings: Findings): Generator<Listing> {
  const { format, warnings } = findings;
  const filled = sheets.filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  if (filled.length === 0) throw new Unreadable(EMPTY);
  const found = filled.map((sheet) =>
    sheet.hidden ? null : headed(format, sheet, filled.length === 1),
  );
  if (found.every((sheet) => sheet === null)) {
    throw new Unreadable(
      `No row of headings was found. Above the monsters, put: ${mainTitles(format).join(', ')}.`,
    );
  }
  const isAnyWhole = found.some((sheet) => sheet?.missing.length === 0);
  for (const [index, { name, hidden }] of filled.entries()) {
    const sheet = found[index];
    const lacks = isAnyWhole && sheet?.missing[0];
    if (sheet && !lacks) yield* rowListings(sheet, findings);
    else {
      const why = hidden ? 'is hidden' : sheet ? `has no “${lacks}” column` : 'has no headings';
      warnings.push(`Sheet ${quoted(name)} ${why}, and was left out.`);
    }
  }
}
