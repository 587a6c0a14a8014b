import { contentsOf, type MonsterFile } from './contents.ts';
import type { MonsterFormat } from './format.ts';
import { gather } from './gather.ts';
import { headingsIn } from './headings.ts';
import { jsonListings } from './json-listings.ts';
import {
  type Findings,
  NO_MONSTERS,
  type Reading,
  unlessUnreadable,
  Unreadable,
} from './reading.ts';
import { sheetListings } from './sheet-listings.ts';
import { understand } from './understand.ts';

function read<Monster>(format: MonsterFormat<Monster>, file: MonsterFile): Reading<Monster> {
  const findings: Findings = { format, problems: [], warnings: [] };
  // Counting separators would be fooled by titles and lists.
  const contents = contentsOf(file, (lines) =>
    Math.max(...lines.map((cells) => headingsIn(format, cells))),
  );
  const listings =
    'json' in contents
      ? jsonListings(contents.json, findings)
      : sheetListings(contents.sheets, findings);
  const monsters = gather(listings, findings)
    .map((each) => understand(format, each, findings))
    .filter((monster) => monster !== null);
  if (findings.problems.length > 0) return { ok: false, problems: [...new Set(findings.problems)] };
  if (monsters.length === 0) throw new Unreadable(NO_MONSTERS);
  return { ok: true, monsters, warnings: [...new Set(findings.warnings)] };
}

export const readMonsters = <Monster>(
  format: MonsterFormat<Monster>,
  file: MonsterFile,
): Reading<Monster> => unlessUnreadable(() => read(format, file));
