import { MONSTER_LIMITS } from '../limits.ts';
import { csvListings } from './csv-listings.ts';
import { decode } from './decode.ts';
import type { MonsterFormat } from './format.ts';
import { gather } from './gather.ts';
import { jsonListings } from './json-listings.ts';
import { FILE_BYTES, type Findings, type Reading, Unreadable } from './reading.ts';
import { understand } from './understand.ts';

/** A CSV file's title may start with a bracket too, as in "[Level 2]". */
const LIKE_JSON = /^\s*(?:\{|\[\s*[{[\]"\d]|\/[/*])/;

/** Text that was copied from a chat comes in a Markdown fence. Its lines keep their numbers. */
const unfenced = (text: string): string =>
  text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;

function read<Monster>(format: MonsterFormat<Monster>, bytes: Uint8Array): Reading<Monster> {
  if (bytes.length > FILE_BYTES) {
    throw new Unreadable(
      `The file is larger than ${MONSTER_LIMITS.fileMegabytes} MB. Split it into smaller files.`,
    );
  }
  const findings: Findings = { format, problems: [], warnings: [] };
  const text = unfenced(decode(bytes, findings));
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  const listings = (LIKE_JSON.test(text) ? jsonListings : csvListings)(text, findings);
  const monsters = gather(listings, findings)
    .map((each) => understand(format, each, findings))
    .filter((monster) => monster !== null);
  if (findings.problems.length > 0) return { ok: false, problems: [...new Set(findings.problems)] };
  if (monsters.length === 0) throw new Unreadable('The file has no monsters in it.');
  return { ok: true, monsters, warnings: [...new Set(findings.warnings)] };
}

/** Reads a CSV or JSON bestiary. Of a larger file, one byte past `FILE_BYTES` is enough. */
export function readMonsters<Monster>(
  format: MonsterFormat<Monster>,
  bytes: Uint8Array,
): Reading<Monster> {
  try {
    return read(format, bytes);
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.message] };
    throw error;
  }
}
