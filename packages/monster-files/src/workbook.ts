// From an .xlsx file to the text of its cells.
import { MONSTER_LIMITS, NO_RESULT, type SheetRows, Unreadable } from '@dodeca/adventuring/public';
import { unzipSync } from 'fflate';
import type { CellValue, Sheet as Worksheet } from 'hucre';
import { cellRef, readXlsx } from 'hucre/xlsx';

const { rows: ROWS, columns: COLUMNS, sheets: SHEETS, unpackedMegabytes } = MONSTER_LIMITS;
/** One past each limit is enough to be refused. */
const RANGE = `A1:${cellRef(ROWS, COLUMNS)}`;
/** The most that deflate can make of one byte. */
const BEST_RATIO = 1032;

const TOO_LARGE = 'The workbook is too large once unpacked. Copy the monsters to a new one.';

/** By the zip's index alone. The reader stops where a part outgrows the size that is stated there. */
function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize, size, compression }) {
      total += originalSize || (compression === 0 ? 0 : BEST_RATIO * (size || bytes.length));
      return false;
    },
  });
  return total;
}

function textOf(value: CellValue): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits, so that 0.1 * 30 is 3.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

function sheetOf({
  name,
  hidden,
  veryHidden,
  rows: values,
  cells,
  merges = [],
}: Worksheet): SheetRows {
  const rows = values.map((row, down) =>
    row.map((value, across) =>
      value === null && cells?.get(`${down},${across}`)?.formula !== undefined
        ? NO_RESULT
        : textOf(value),
    ),
  );
  // A cell that is merged down several rows speaks for each of them.
  for (const { startRow, endRow, startCol } of merges) {
    const text = rows[startRow]?.[startCol];
    if (!text) continue;
    for (const row of rows.slice(startRow + 1, endRow + 1)) {
      if (row.some((cell) => cell !== '')) row[startCol] = text;
    }
  }
  return { name, hidden: hidden === true || veryHidden === true, rows };
}

async function read(bytes: Uint8Array): Promise<SheetRows[]> {
  if (unpackedBytes(bytes) > unpackedMegabytes * 2 ** 20) throw new Unreadable(TOO_LARGE);
  const sheets: SheetRows[] = [];
  let cells = 0;
  // One at a time, since a few bytes can stand for a whole sheet of empty cells.
  for (let index = 0; index <= SHEETS; index++) {
    const [sheet] = (await readXlsx(bytes, { sheets: [index], range: RANGE })).sheets;
    if (!sheet) return sheets;
    cells += sheet.rows.length * (sheet.rows[0]?.length ?? 0);
    if (cells > ROWS * COLUMNS) throw new Unreadable(TOO_LARGE);
    sheets.push(sheetOf(sheet));
  }
  throw new Unreadable(
    `The workbook has more than ${SHEETS} sheets. Copy the monsters to a new one.`,
  );
}

export const sheetsOf = (bytes: Uint8Array): Promise<SheetRows[]> =>
  read(bytes).catch((error: unknown) => {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      'The file is damaged, has a password, or is not an .xlsx workbook. Save it as .xlsx or “CSV UTF-8”, with no password.',
      { cause: error },
    );
  });
