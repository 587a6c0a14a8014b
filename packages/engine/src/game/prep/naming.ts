// Nothing that arrives takes the place of what a table has.
import { LIMITS } from '@dodeca/protocol';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { type Catalogue, nameKey } from './catalogue.ts';
import { entryKey, type PrepEntry } from './format.ts';

const LENGTHS: Record<string, number> = { scene: LIMITS.tableNameLength, page: LIMITS.titleLength };

/**
 * A free name for each entry whose own is taken, by key. A page's title counts in any folder, since
 * a second of that title could draw the table's links to itself.
 */
export function freeNames(
  rules: RuleSet,
  table: Catalogue,
  entries: PrepEntry[],
): Map<string, string> {
  const names = new Map<string, string>();
  const spoken = new Set(entries.map(({ kind, data }) => nameKey(kind, data.name)));
  /** Where to go on counting, so that many namesakes do not each start from 2. */
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const { kind, data } = entry;
    if (!table.find({ kind, name: data.name })) continue;
    const longest = LENGTHS[kind] ?? rules.prep?.kinds[kind]?.nameLength ?? LIMITS.nameLength;
    const stem = data.name.replace(/ \(\d{1,4}\)$/, '');
    let [name, count] = [data.name, counts.get(nameKey(kind, stem)) ?? 1];
    while (spoken.has(nameKey(kind, name)) || table.find({ kind, name })) {
      const mark = ` (${++count})`;
      name = (
        stem
          .slice(0, longest - mark.length)
          .replace(/\p{Surrogate}$/u, '')
          .trim() + mark
      ).trim();
    }
    counts.set(nameKey(kind, stem), count);
    spoken.add(nameKey(kind, name));
    names.set(entryKey(entry), name);
  }
  return names;
}
