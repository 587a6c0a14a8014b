// What the readers of sheets and of JSON have in common.
import { MONSTER_LIMITS } from '../own-monsters.ts';
import type { MonsterFormat } from './format.ts';

export const FILE_BYTES = MONSTER_LIMITS.fileMegabytes * 1024 * 1024;

export interface Unread {
  ok: false;
  problems: string[];
}

/** All of a file's monsters, or all that is wrong with it. */
export type Reading<Monster> = { ok: true; monsters: Monster[]; warnings: string[] } | Unread;

export interface Findings {
  format: MonsterFormat;
  problems: string[];
  warnings: string[];
}

/** A fault after which nothing more can be read. */
export class Unreadable extends Error {}

export function unlessUnreadable<Result>(read: () => Result): Result | Unread {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.message] };
    throw error;
  }
}

/** A sheet of a workbook, or all of a CSV file. */
export interface SheetRows {
  name: string;
  hidden: boolean;
  rows: string[][];
}

/** Stands, like a spreadsheet's own errors, for a formula that was saved without its result. */
export const NO_RESULT = '#NO RESULT!';

/** What is wrong with a cell that holds an error such as #REF! or #N/A, or null. */
export const failedFormula = ({ place, text }: Cell): string | null =>
  /^#(?:N\/A|[A-Z][A-Z /0]+[!?])$/.test(text)
    ? `${place}: its formula gave no value (${text}). Mend it in the spreadsheet, and save again.`
    : null;

export interface Cell {
  text: string;
  /** Such as "Row 3, column I (HP)". */
  place: string;
}

export type Cells = (field: string) => Cell;

/** One row of a sheet or one object of a JSON file, before any of it is understood. */
export interface Listing {
  /** Such as "Row 3". */
  place: string;
  cells: Cells;
  attacks: Cells[];
}

/** Drops a terminal's colour codes and invisible characters, and makes all spacing plain. */
export const tidy = (text: string): string =>
  text
    .replace(/(?!\s)\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const QUOTED_LENGTH = 50;

/** Safe to print on a terminal. */
export const printable = (text: string): string =>
  (text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text).replace(
    /\p{Cc}/gu,
    '\ufffd',
  );

export const quoted = (text: string): string => `“${printable(text)}”`;

export const TOO_MANY = `The file has more than ${MONSTER_LIMITS.monsters} monsters. Split it into smaller files.`;

export const EMPTY = 'The file is empty.';

export const NO_MONSTERS = 'The file has no monsters in it.';
