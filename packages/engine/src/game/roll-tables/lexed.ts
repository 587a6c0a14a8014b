// The tables of the pages that were last rolled on. Lexing takes long, and what it gives is large.
import { openPartOf, type PageTable, rollTablesIn } from '@dodeca/journal';
import { workedOut } from '../../kernel/environment.ts';
import type { Page } from '../../kernel/page.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { textOf } from '../../table/journal/pages.ts';

/** Roughly, in bytes. `all` is for every table of the server together. */
const SIZES = { character: 2, table: 1000, entry: 400, all: 2 ** 25 };

/** The one that was used last comes last. */
const kept = new Map<string, { tables: PageTable[]; size: number }>();
let keptSize = 0;

function keep(key: string, { length }: Page, tables: PageTable[]): void {
  const size = tables.reduce(
    (sum, { entries }) => sum + SIZES.table + entries.length * SIZES.entry,
    SIZES.table + length * SIZES.character,
  );
  keptSize += size - (kept.get(key)?.size ?? 0);
  kept.delete(key);
  for (const [other, old] of kept) {
    if (keptSize <= SIZES.all) break;
    kept.delete(other);
    keptSize -= old.size;
  }
  kept.set(key, { tables, size });
}

export function tablesOf(tx: Transaction, page: Page, isReader: boolean): PageTable[] {
  const [key, text] = [`tables ${page.revision} ${isReader}`, textOf(tx, page)];
  const tables =
    kept.get(key)?.tables ??
    workedOut(tx.env, key, rollTablesIn(isReader ? openPartOf(text) : text));
  keep(key, page, tables);
  return tables;
}
