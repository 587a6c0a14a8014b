// A file of monsters as columns and rows, before any column is matched to a field.
import {
  cellsOf,
  columnLetter,
  contentsOf,
  EMPTY,
  type Fields,
  isObject,
  isRuled,
  isSums,
  isTooDeep,
  MONSTER_LIMITS,
  type MonsterFile,
  NO_MONSTERS,
  placer,
  printable,
  quoted,
  rowsWithinLimits,
  type SheetRows,
  strayIn,
  takenForNote,
  tidy,
  TITLE_LINES,
  TOO_MANY,
  unlessUnreadable,
  type Unread,
  Unreadable,
  best,
} from '@dodeca/adventuring/public';

/** Only JSON gives anything but text. */
export type Written = string | number | boolean | unknown[];

export interface GridRow {
  /** Such as "Row 3". */
  place: string;
  /** By the column's index. An empty cell is absent. */
  cells: Map<number, { written: Written; place: string }>;
}

export interface Grid {
  ok: true;
  /** Each is a heading, or the keys that lead to a value in JSON. */
  columns: string[][];
  rows: GridRow[];
  warnings: string[];
}

type IsHeading = (text: string) => boolean;

const tidyLines = (text: string): string => text.split('\n').map(tidy).join('\n').trim();

class GridMaker {
  readonly grid: Grid = { ok: true, columns: [], rows: [], warnings: [] };
  readonly problems: string[] = [];
  readonly #indexes = new Map<string, number>();

  /** Sheets and objects share a column of one heading. `repeat` tells apart two in one sheet. */
  column(path: string[], repeat = 0): number {
    const key = JSON.stringify([repeat, ...path]).toLowerCase();
    const index = this.#indexes.get(key) ?? this.grid.columns.push(path) - 1;
    if (index >= MONSTER_LIMITS.columns)
      throw new Unreadable(
        `The file has more than ${MONSTER_LIMITS.columns} columns. Delete those that are not needed.`,
      );
    this.#indexes.set(key, index);
    return index;
  }
}

const knownIn = (cells: string[], isHeading: IsHeading): number =>
  new Set(cells.filter(isHeading)).size;

const widthOf = (row: string[]): number => row.filter(Boolean).length;

/** Titles and notes above a table are narrower than it. The index is that of its first row. */
function headerOf(rows: string[][], isHeading: IsHeading): { index: number; known: number } {
  const top = rows.slice(0, TITLE_LINES).map((row) => cellsOf(row));
  const widest = Math.max(...top.map(widthOf));
  const counts = top.map((row) =>
    widthOf(row) >= Math.min(2, widest) ? knownIn(row, isHeading) : 0,
  );
  const known = Math.max(...counts);
  return {
    known,
    index: known > 0 ? best(counts) : top.findIndex((row) => widthOf(row) > widest / 2),
  };
}

function addSheet(
  maker: GridMaker,
  written: string[][],
  at: (part: string) => string,
  isHeading: IsHeading,
): void {
  const { grid, problems } = maker;
  const rowName = (index: number): string => at(`row ${index + 1}`);
  const rows = rowsWithinLimits(written, rowName).map((row) => cellsOf(row, tidyLines));
  const { index: first, known } = headerOf(rows, isHeading);
  const isHeaded = known > 0 || !rows[first]?.some((cell) => /^[+-]?\d/.test(cell));
  if (!isHeaded)
    grid.warnings.push(at('there is no row of headings, so columns go by their letters.'));
  const titles = (rows[first] ?? []).map((title) => (isHeaded ? tidy(title) : ''));
  const body = [...rows.entries()].slice(first + Number(isHeaded));
  const columns = titles.map((title, index) =>
    body.some(([, row]) => row[index])
      ? maker.column(
          [title || `Column ${columnLetter(index)}`],
          titles.slice(0, index).filter((each) => title && each === title).length,
        )
      : null,
  );
  const isWide = body.filter(([, row]) => widthOf(row) > 2).length > body.length / 2;
  for (const [index, row] of body) {
    const [place, filled] = [rowName(index), row.filter(Boolean)];
    if (isRuled(filled) || titles.every((title, column) => title === tidy(row[column] ?? '')))
      continue;
    const isAlone = filled.length === 1 && row[titles.findIndex(Boolean)] === filled[0];
    if ((isWide && isAlone) || /^#(?:\s|$)/.test(filled[0] ?? '') || isSums(filled)) {
      grid.warnings.push(takenForNote(place, filled));
      continue;
    }
    const stray = strayIn(row, titles.length, place);
    if (stray !== null) problems.push(stray);
    const cells: GridRow['cells'] = new Map();
    for (const [across, column] of columns.entries()) {
      const [text, title] = [row[across], titles[across]];
      if (column === null || !text) continue;
      const named = `column ${columnLetter(across)}${title ? ` (${printable(title)})` : ''}`;
      cells.set(column, { written: text, place: `${place}, ${named}` });
    }
    grid.rows.push({ place, cells });
  }
}

/** A workbook may hold much else, so only the sheets that look most like monsters are read. */
function addSheets(maker: GridMaker, sheets: SheetRows[], isHeading: IsHeading): void {
  const filled = sheets.filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  if (filled.length === 0) throw new Unreadable(EMPTY);
  const counts = filled.map(({ rows, hidden }) =>
    hidden ? -1 : Math.min(2, headerOf(rows, isHeading).known),
  );
  for (const [index, { name, rows, hidden }] of filled.entries()) {
    if (!hidden && counts[index] === Math.max(...counts))
      addSheet(maker, rows, placer(name, filled.length === 1), isHeading);
    else
      maker.grid.warnings.push(
        `Sheet ${quoted(name)} ${hidden ? 'is hidden' : 'has no headings of monsters'}, and was left out.`,
      );
  }
}

const nameIn = (monster: Fields): unknown =>
  Object.entries(monster).find(([key]) => /^name$/i.test(key))?.[1];

/** A list, an object that holds the list, monsters under their names, or one alone. */
function listIn(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  const file = isObject(json) ? json : {};
  const pairs = Object.entries(file);
  const [, named] =
    pairs.find(
      ([key, value]) =>
        /^(?:monsters?|bestiary|creatures?)$/i.test(key) && typeof value === 'object',
    ) ?? [];
  if (named) return listIn(named);
  if (typeof nameIn(file) === 'string') return [file];
  const lists = pairs
    .map(([, value]) => value)
    .filter((value) => Array.isArray(value) && isObject(value[0]));
  if (lists.length === 1) return listIn(lists[0]);
  if (pairs.every(([, value]) => isObject(value)))
    return pairs.map(([name, value]) =>
      nameIn(value as Fields) === undefined ? { name, ...(value as Fields) } : value,
    );
  throw new Unreadable('The file has no list of monsters. Write it as {"monsters": [ … ]}.');
}

function leavesOf(value: unknown, path: string[]): [string[], Written][] {
  if (isObject(value))
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, tidy(key)]));
  const written = typeof value === 'string' ? tidyLines(value) : (value as Written | null);
  const isEmpty =
    written === null || written === '' || (Array.isArray(written) && written.length === 0);
  return isEmpty ? [] : [[path, written]];
}

function addObjects(maker: GridMaker, json: unknown): void {
  if (isTooDeep(json)) throw new Unreadable('The file is nested far deeper than any monster is.');
  const list = listIn(json);
  if (list.length > MONSTER_LIMITS.monsters) throw new Unreadable(TOO_MANY);
  for (const [index, monster] of list.entries()) {
    if (!isObject(monster)) {
      maker.problems.push(`Monster ${index + 1}: must be an object, in { and }.`);
      continue;
    }
    const name = nameIn(monster);
    const place = `Monster ${index + 1}${name && typeof name === 'string' ? ` (${printable(name)})` : ''}`;
    const cells = leavesOf(monster, []).map(
      ([path, written]) =>
        [maker.column(path), { written, place: `${place}, ${printable(path.join('.'))}` }] as const,
    );
    maker.grid.rows.push({ place, cells: new Map(cells) });
  }
}

/** `isHeading` knows some of the headings, by which the separator and the row of them are found. */
export const gridOf = (file: MonsterFile, isHeading: IsHeading): Grid | Unread =>
  unlessUnreadable(() => {
    const maker = new GridMaker();
    const contents = contentsOf(
      file,
      (lines) =>
        Math.max(...lines.map((cells) => knownIn(cells, isHeading))) * (TITLE_LINES + 1) +
        lines.filter((cells) => cells.length > 1).length,
    );
    if ('json' in contents) addObjects(maker, contents.json);
    else addSheets(maker, contents.sheets, isHeading);
    const { grid, problems } = maker;
    if (problems.length > 0) return { ok: false, problems };
    if (grid.rows.length === 0 || grid.columns.length === 0) throw new Unreadable(NO_MONSTERS);
    return grid;
  });

export const writtenIn = ({ rows }: Grid, column: number): Written[] =>
  rows.flatMap(({ cells }) => (cells.has(column) ? [cells.get(column)?.written ?? ''] : []));
