import { headingOf, LOOKS_COLUMNS, type MonsterFormat, type Values } from './format.ts';
import { guarded } from './formula-guard.ts';
import { jsonCell } from './json-cell.ts';

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

function cell(value: Values[string] = ''): string {
  const text = guarded(typeof value === 'object' ? jsonCell(value) : String(value));
  return /[",;|\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvOf = (rows: Values[string][][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');

interface Place {
  field: string;
  /** Which attack it is of, if any. */
  slot: number | null;
}

/** One row for each monster, with its further attacks in numbered columns. */
export function monstersCsv<Monster>(format: MonsterFormat<Monster>, monsters: Monster[]): string {
  const flat = monsters.map((monster) => format.flatten(monster));
  const length = Math.max(1, ...flat.map(({ attacks }) => attacks.length));
  const plain = Object.keys(format.fields).map((field) => ({ field, slot: null }));
  const isLate = ({ field }: Place): boolean => field in LOOKS_COLUMNS || field === 'abilities';
  const valuesAt = ({ field, slot }: Place): Values[string][] =>
    flat.map(({ fields, attacks }) => (slot === null ? fields : attacks[slot])?.[field]);
  const isNeeded = (place: Place): boolean =>
    !(format.fields[place.field] ?? format.attack[place.field])?.rare ||
    valuesAt(place).some((value) => value !== undefined);
  const places: Place[] = [
    ...plain.filter((place) => !isLate(place)),
    ...Array.from({ length }, (_, slot) =>
      Object.keys(format.attack).map((field) => ({ field, slot })),
    ).flat(),
    ...plain.filter(isLate),
  ].filter(isNeeded);
  const columns = places.map(valuesAt);
  return csvOf([
    places.map(({ field, slot }) => headingOf(format, field) + (slot ? ` ${slot + 1}` : '')),
    ...flat.map((_, row) => columns.map((values) => values[row])),
  ]);
}

export const monstersJson = (monsters: unknown[]): string =>
  `${JSON.stringify({ monsters }, null, 2)}\n`;
