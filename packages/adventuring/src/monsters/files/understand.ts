// From cells to a monster, with each fault traced back to its cell.
import { MONSTER_LIMITS } from '../limits.ts';
import type { Columns, MonsterFormat } from './format.ts';
import { type Cells, type Findings, type Listing, quoted } from './reading.ts';

function valuesOf(columns: Columns, cells: Cells): Record<string, unknown> {
  const values = Object.entries(columns).map(
    ([field, column]) => [field, column.valueOf(cells(field).text)] as const,
  );
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function problemAt(
  { fields, attack }: MonsterFormat,
  listing: Listing,
  path: PropertyKey[],
  demand: string,
): string {
  const [top, index] = path;
  const columns = top === 'attacks' ? attack : fields;
  const [name = ''] = Object.keys(columns);
  const field = path.map(String).findLast((key) => key in columns) ?? name;
  const cells =
    top === 'attacks'
      ? listing.attacks[typeof index === 'number' ? index : MONSTER_LIMITS.attacks]
      : listing.cells;
  const { place, text } = cells?.(field) ?? { place: listing.place, text: '' };
  if (path.join() === 'attacks') return `${place}: a monster’s attacks ${demand}.`;
  if (text === '')
    return `${place}: has no value. ${demand.startsWith('must') ? `It ${demand}` : 'Fill it in'}.`;
  return `${place}: ${quoted(text)} ${demand}${columns[field]?.advice?.(text) ?? ''}.`;
}

/** Null if any of its cells is bad. */
export function understand<Monster>(
  format: MonsterFormat<Monster>,
  listing: Listing,
  { problems, warnings }: Findings,
): Monster | null {
  const values = valuesOf(format.fields, listing.cells);
  const picture = listing.cells('picture').text;
  if (picture !== '' && values.picture === undefined)
    warnings.push(`The picture ${quoted(picture)} is not in the set, and was left out.`);
  const attacks = listing.attacks
    .slice(0, MONSTER_LIMITS.attacks + 1)
    .map((cells) => valuesOf(format.attack, cells));
  const parsed = format.schema.safeParse(format.assemble(values, attacks));
  if (parsed.success) return parsed.data;
  for (const { path, message } of parsed.error.issues)
    problems.push(problemAt(format, listing, path, message));
  return null;
}
