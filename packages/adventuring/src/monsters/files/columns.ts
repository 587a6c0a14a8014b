import { headingOf, type MonsterFormat } from './format.ts';
import { type Heading, readHeading } from './headings.ts';

// Which of a file's columns, or of an object's keys, holds what.

type Places = Partial<Record<string, number>>;

export interface ColumnMap {
  fields: Places;
  attacks: Places[];
  unused: number[];
  /** Columns that claim a field that an earlier one has as good a claim to. */
  clashes: { column: number; with: number; field: string }[];
}

export function mapColumns(format: MonsterFormat, titles: string[]): ColumnMap {
  const columnMap: ColumnMap = { fields: {}, attacks: [], unused: [], clashes: [] };
  const headings = titles.map((title) => readHeading(format, title));
  const attacks = new Map<number, Places>();
  const repeats = new Map<string, number>();

  /** "Attack, Damage, Attack, Damage" is two attacks, as is pandas' "Attack, Attack.1". */
  function attackFor({ field, number, distance }: Heading): Places {
    const spelling = `${field} ${distance}`;
    const plain = repeats.get(spelling) ?? 0;
    // Not every attack has a column for a trait, so one without a number is of the attack before it.
    if (format.attack[field]?.rare) return columnsOf(number ?? Math.max(1, ...repeats.values()));
    if (number === null) repeats.set(spelling, plain + 1);
    return columnsOf(number === null || (number === 1 && plain > 0) ? plain + 1 : number);
  }

  function columnsOf(slot: number): Places {
    const columns = attacks.get(slot) ?? {};
    attacks.set(slot, columns);
    return columns;
  }

  headings.forEach((heading, column) => {
    if (!heading) return void columnMap.unused.push(column);
    const { field, distance } = heading;
    const columns = field in format.attack ? attackFor(heading) : columnMap.fields;
    const rival = columns[field];
    const lead = rival === undefined ? 1 : (headings[rival]?.distance ?? 0) - distance;
    if (lead > 0) columns[field] = column;
    if (rival === undefined) return;
    if (lead === 0)
      columnMap.clashes.push({ column, with: rival, field: headingOf(format, field) });
    else columnMap.unused.push(lead > 0 ? rival : column);
  });
  columnMap.attacks = [...attacks].sort(([a], [b]) => a - b).map(([, columns]) => columns);
  columnMap.unused.sort((a, b) => a - b);
  return columnMap;
}
