// Opens a bestiary for the browser and the command line alike. Unpacking a workbook takes waiting,
// which is why this is not among the rules.
import {
  FILE_BYTES,
  type MonsterFile,
  type MonsterFormat,
  type Reading,
  readMonsters,
  type Unread,
  Unreadable,
} from '@dodeca/adventuring/public';

/** A zip, as `.xlsx` is, or the container of `.xls` and of a workbook with a password. */
const SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

const isWorkbook = (bytes: Uint8Array): boolean =>
  SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte));

/** Reads a workbook, CSV or JSON. Of a larger file, one byte past `FILE_BYTES` is enough. */
export async function openFile<Result>(
  bytes: Uint8Array,
  read: (file: MonsterFile) => Result,
): Promise<Result | Unread> {
  if (!isWorkbook(bytes) || bytes.length > FILE_BYTES) return read(bytes);
  const { sheetsOf } = await import('./workbook.ts');
  try {
    return read(await sheetsOf(bytes));
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.message] };
    throw error;
  }
}

/** For a game whose monsters have a fixed format. */
export const openMonsterFile = <Monster>(
  format: MonsterFormat<Monster>,
  bytes: Uint8Array,
): Promise<Reading<Monster>> => openFile(bytes, (file) => readMonsters(format, file));
