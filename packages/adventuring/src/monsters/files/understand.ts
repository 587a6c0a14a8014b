// From cells to a monster, with each fault traced back to its cell.
import { demandOf } from '@dodeca/protocol';
import { isDate } from '../fields.ts';
import { MONSTER_LIMITS } from '../own-monsters.ts';
import type { Columns, MonsterFormat } from './format.ts';
import { faultInCell, isProse } from './json-cell.ts';
import { type Cells, failedFormula, type Findings, type Listing, quoted } from './reading.ts';

/** These would pass for names, and in other columns the schema would miss the cause. */
const failedFormulas = (columns: Columns, cells: Cells): string[] =>
  Object.keys(columns).flatMap((field) => failedFormula(cells(field)) ?? []);

const proseIn = (columns: Columns, cells: Cells): string[] =>
  Object.entries(columns)
    .flatMap(([field, { json }]) => (json ? cells(field) : []))
    .filter(({ text }) => isProse(text))
    .map(({ place, text }) => `${place}: ${quoted(text)} is not a list in JSON, and was left out.`);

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
  const keys = path.map(String);
  // What is inside a cell of JSON has names of its own, some of them a column's too.
  const field =
    keys.find((key) => columns[key]?.json) ?? keys.findLast((key) => key in columns) ?? name;
  const cells =
    top === 'attacks'
      ? listing.attacks[typeof index === 'number' ? index : MONSTER_LIMITS.attacks]
      : listing.cells;
  const { place, text } = cells?.(field) ?? { place: listing.place, text: '' };
  if (path.join() === 'attacks') return `${place}: a monster’s attacks ${demand}.`;
  const column = columns[field];
  const inner = path.slice(keys.indexOf(field) + 1);
  if (column?.json)
    return place + faultInCell(text, column.valueOf(text), column.json, inner, demand);
  if (text === '')
    return `${place}: has no value. ${demand.startsWith('must') ? `It ${demand}` : 'Fill it in'}.`;
  if (isDate(text))
    return `${place}: ${quoted(text)} is a date, which a spreadsheet makes of 1-6 or 1/2. Write a whole number, or dice such as 1d6.`;
  return `${place}: ${quoted(text)} ${demand}${column?.advice?.(text) ?? ''}.`;
}

/** Null if any of its cells is bad. */
export function understand<Monster>(
  format: MonsterFormat<Monster>,
  listing: Listing,
  { problems, warnings }: Findings,
): Monster | null {
  const everywhere = (find: (columns: Columns, cells: Cells) => string[]): string[] => [
    ...find(format.fields, listing.cells),
    ...listing.attacks.flatMap((cells) => find(format.attack, cells)),
  ];
  const failed = everywhere(failedFormulas);
  problems.push(...failed);
  if (failed.length > 0) return null;
  warnings.push(...everywhere(proseIn));
  const values = valuesOf(format.fields, listing.cells);
  const picture = listing.cells('picture').text;
  if (picture !== '' && values.picture === undefined)
    warnings.push(`The picture ${quoted(picture)} is not in the set, and was left out.`);
  const attacks = listing.attacks
    .slice(0, MONSTER_LIMITS.attacks + 1)
    .map((cells) => valuesOf(format.attack, cells));
  const parsed = format.schema.safeParse(format.assemble(values, attacks));
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) {
    const stray = issue.code === 'unrecognized_keys' && issue.keys[0];
    const demand = stray ? `cannot have a field ${quoted(stray)}` : demandOf(issue);
    problems.push(problemAt(format, listing, issue.path, demand));
  }
  return null;
}
