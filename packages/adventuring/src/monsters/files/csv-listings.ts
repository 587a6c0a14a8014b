import { headingOf, type MonsterFormat } from './format.ts';
import { columnLetter, gridOf } from './grid.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Cell, type Findings, type Listing, printable, quoted } from './reading.ts';

const neededIn = ({ fields }: MonsterFormat): string[] =>
  Object.keys(fields).filter((field) => fields[field]?.needed);

function checkHeadings(
  layout: Layout,
  row: number,
  { format, problems, warnings }: Findings,
): void {
  const attackFields = Object.keys(format.attack);
  const missing = [
    ...neededIn(format).filter((field) => layout.fields[field] === undefined),
    ...attackFields.filter((field) => layout.attacks.some((each) => each[field] === undefined)),
  ];
  for (const field of missing) {
    problems.push(`Row ${row}: a column headed “${headingOf(format, field)}” is missing. Add it.`);
  }
  for (const { column, with: first, field } of layout.clashes) {
    problems.push(
      `Row ${row}, column ${columnLetter(column)}: “${field}” is already in column ${columnLetter(first)}. Delete or rename one of them.`,
    );
  }
  for (const [field, { title, without }] of Object.entries(format.fields)) {
    if (without && layout.fields[field] === undefined)
      warnings.push(`There is no “${title}” column, so ${without}.`);
  }
  if (layout.attacks.length === 0 && attackFields.length > 0) {
    warnings.push('There is no “Attack” column, so no monster has an attack.');
  }
}

const SUMS = /^(?:(?:grand |sub)?totals?|sum|average|mean|count):?$/i;

/** A section's title, a comment, or a row of sums. */
const isNote = (format: MonsterFormat, [first = '', ...rest]: string[]): boolean =>
  rest.length === 0 ||
  (first.startsWith('#') && rest.length < neededIn(format).length - 1) ||
  (SUMS.test(first) && rest.every((cell) => /^[\d.,]+$/.test(cell)));

/** One for each row below the headings that holds a monster or an attack. */
export function* csvListings(text: string, findings: Findings): Generator<Listing> {
  const { format, problems, warnings } = findings;
  const { rows, header } = gridOf(format, text);
  const titles = rows[header] ?? [];
  const layout = layoutOf(format, titles);
  checkHeadings(layout, header + 1, findings);
  if (problems.length > 0) return;

  const columnName = (column: number): string =>
    `${columnLetter(column)}${titles[column] ? ` (${printable(titles[column])})` : ''}`;
  for (const column of layout.unused) {
    if (!rows.slice(header).some((row) => row[column])) continue;
    warnings.push(`Column ${columnName(column)} is not part of a monster, and was left out.`);
  }

  for (const [index, row] of rows.entries()) {
    const filled = row.filter((cell, column) => cell !== '' && !layout.unused.includes(column));
    const isHeadings = titles.every((title, column) => title === (row[column] ?? ''));
    if (index <= header || isHeadings || filled.every((cell) => /^[-=:_ ]+$/.test(cell))) continue;
    const place = `Row ${index + 1}`;
    if (isNote(format, filled)) {
      warnings.push(`${place}: ${quoted(filled[0] ?? '')} was taken for a note, and left out.`);
      continue;
    }
    const stray = row.findIndex((cell, column) => cell !== '' && column >= titles.length);
    if (stray >= 0) {
      problems.push(
        `${place}, column ${columnLetter(stray)}: ${quoted(row[stray] ?? '')} is past the last heading. If a cell in this row contains the separator, put that cell in quotation marks.`,
      );
      continue;
    }
    const cellAt = (column: number | undefined, field: string): Cell =>
      column === undefined
        ? { text: '', place: `${place}, ${headingOf(format, field)}` }
        : { text: row[column] ?? '', place: `${place}, column ${columnName(column)}` };
    yield {
      place,
      cells: (field) => cellAt(layout.fields[field], field),
      attacks: layout.attacks.map((columns) => (field) => cellAt(columns[field], field)),
    };
  }
}
