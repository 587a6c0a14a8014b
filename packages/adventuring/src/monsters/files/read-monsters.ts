import { NOT_UTF8, textOfFile } from '../../text-file.ts';
import { MONSTER_LIMITS } from '../own-monsters.ts';
import type { MonsterFormat } from './format.ts';
import { gather } from './gather.ts';
import { jsonListings } from './json-listings.ts';
import {
  FILE_BYTES,
  type Findings,
  type Listing,
  type Reading,
  type SheetRows,
  Unreadable,
} from './reading.ts';
import { sheetListings } from './sheet-listings.ts';
import { csvRows } from './table.ts';
import { understand } from './understand.ts';

/** A CSV file's title may start with a bracket too, as in "[Level 2]". */
const LIKE_JSON = /^\s*(?:\{|\[\s*[{[\]"\d]|\/[/*])/;

/** Text that was copied from a chat comes in a Markdown fence. Its lines keep their numbers. */
const unfenced = (text: string): string =>
  text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;

function textListings(bytes: Uint8Array, findings: Findings): Iterable<Listing> {
  if (bytes.length > FILE_BYTES) {
    throw new Unreadable(
      `The file is larger than ${MONSTER_LIMITS.fileMegabytes} MB. Split it into smaller files.`,
    );
  }
  const written = textOfFile(bytes);
  if (written === null)
    throw new Unreadable(`${NOT_UTF8} (“CSV UTF-8” in Excel), or bring the .xlsx workbook itself.`);
  // Old Windows tools end a file with Ctrl-Z.
  const text = unfenced(written.replace(/\r\r?\n|\r/g, '\n').replace(/\p{Cc}$/u, '\n'));
  if (LIKE_JSON.test(text)) return jsonListings(text, findings);
  const rows = csvRows(findings.format, text);
  return sheetListings([{ name: '', hidden: false, rows }], findings);
}

function read<Monster>(
  format: MonsterFormat<Monster>,
  file: Uint8Array | SheetRows[],
): Reading<Monster> {
  const findings: Findings = { format, problems: [], warnings: [] };
  const listings = Array.isArray(file)
    ? sheetListings(file, findings)
    : textListings(file, findings);
  const monsters = gather(listings, findings)
    .map((each) => understand(format, each, findings))
    .filter((monster) => monster !== null);
  if (findings.problems.length > 0) return { ok: false, problems: [...new Set(findings.problems)] };
  if (monsters.length === 0) throw new Unreadable('The file has no monsters in it.');
  return { ok: true, monsters, warnings: [...new Set(findings.warnings)] };
}

/** Reads a bestiary from the bytes of a CSV or JSON file, or from the sheets of a workbook. */
export function readMonsters<Monster>(
  format: MonsterFormat<Monster>,
  file: Uint8Array | SheetRows[],
): Reading<Monster> {
  try {
    return read(format, file);
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.message] };
    throw error;
  }
}
