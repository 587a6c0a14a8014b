import { headingOf, LOOKS_COLUMNS, type MonsterFormat } from './format.ts';
import { guarded } from './formula-guard.ts';

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

function cell(value: string | number = ''): string {
  const text = guarded(String(value));
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row for each monster, with its further attacks in numbered columns. */
export function monstersCsv<Monster>(format: MonsterFormat<Monster>, monsters: Monster[]): string {
  const flat = monsters.map((monster) => format.flatten(monster));
  const length = Math.max(1, ...flat.map(({ attacks }) => attacks.length));
  const plain = Object.keys(format.fields).map((field) => ({ field, slot: null }));
  const columns = [
    ...plain.filter(({ field }) => !(field in LOOKS_COLUMNS)),
    ...Array.from({ length }, (_, slot) =>
      Object.keys(format.attack).map((field) => ({ field, slot })),
    ).flat(),
    ...plain.filter(({ field }) => field in LOOKS_COLUMNS),
  ];
  const rows = [
    columns.map(({ field, slot }) => headingOf(format, field) + (slot ? ` ${slot + 1}` : '')),
    ...flat.map(({ fields, attacks }) =>
      columns.map(({ field, slot }) => (slot === null ? fields : attacks[slot])?.[field]),
    ),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}

export const monstersJson = (monsters: unknown[]): string =>
  `${JSON.stringify({ monsters }, null, 2)}\n`;
