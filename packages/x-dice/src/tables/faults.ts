import { printable, titled, wholeSchema } from '@dodeca/adventuring/public';
import { demandOf, valueAt } from '@dodeca/protocol';
import { z } from 'zod';
import { CLASS_IDS, CLASSES, TOP_LEVEL } from '../creatures/classes.ts';
import { MOST_DICE } from '../overrides/numbers.ts';
import { spellListsSchema } from '../spells/schema.ts';
import type { Tables } from './tables.ts';

// What is wrong with a table that the GM has edited, cell by cell.

export const TABLE_NAMES: Record<keyof Tables, string> = {
  classes: 'class tables',
  turning: 'Turn Undead table',
  spells: 'spell lists',
};

export const MOST_TURNING_ROWS = 30;

const column = (least: number): z.ZodType<number[]> =>
  z
    .array(wholeSchema(least, MOST_DICE), 'must be a list')
    .length(TOP_LEVEL, `must have ${TOP_LEVEL} levels`)
    .superRefine((dice, context) => {
      const at = dice.findIndex((each, index) => each < (dice[index - 1] ?? 0));
      const message = `must not be fewer than the ${dice[at - 1] ?? 0} of level ${at}`;
      if (at >= 0) context.addIssue({ code: 'custom', path: [at], message });
    });

const classTable = z.strictObject(
  { hd: column(1), sd: column(1), md: column(0) },
  'must have HD, SD and MD',
);

const total = wholeSchema(1, 999).nullable();

const turningRow = z
  .strictObject({ turn: total, destroy: total }, 'must have both totals')
  .refine(({ turn, destroy }) => destroy === null || (turn !== null && destroy >= turn), {
    path: ['destroy'],
    error: 'must be at least the total that turns, or be left empty',
  });

const SCHEMAS: { [Id in keyof Tables]: z.ZodType<Tables[Id]> } = {
  classes: z.record(z.enum(CLASS_IDS), classTable, 'must have the four classes'),
  turning: z
    .array(turningRow, 'must be a list')
    .min(1, 'must have a row')
    .max(MOST_TURNING_ROWS, `must have at most ${MOST_TURNING_ROWS} rows`),
  spells: spellListsSchema,
};

const FIELD_WORDS = new Map([
  ['hd', 'HD'],
  ['sd', 'SD'],
  ['md', 'MD'],
  ['turn', 'Turned on'],
  ['destroy', 'Destroyed on'],
  ['most', 'most targets'],
  ['mostHd', 'most HD'],
  ['art', 'picture'],
  ['does', 'effect'],
  ['kind', 'effect'],
  ['scale', 'how it grows'],
  ['on', 'what it bears on'],
]);

const wordFor = (key: PropertyKey | undefined): string | undefined =>
  typeof key === 'string' ? (FIELD_WORDS.get(key) ?? key) : undefined;

const nth = (key: PropertyKey | undefined): number | undefined =>
  typeof key === 'number' ? key + 1 : undefined;

function cellName(
  table: keyof Tables,
  value: unknown,
  path: PropertyKey[],
): (string | undefined | 0)[] {
  const [first, second, third] = path;
  switch (table) {
    case 'classes': {
      const id = CLASS_IDS.find((each) => each === first);
      return [id && CLASSES[id].name, nth(third) && `level ${nth(third) ?? 0}`, wordFor(second)];
    }
    case 'turning':
      return [nth(first) && `Undead of ${nth(first) ?? 0} HD`, wordFor(second)];
    case 'spells': {
      const list = valueAt(value, [String(first)]);
      const name = Array.isArray(list) ? valueAt(list[Number(second)], ['name']) : undefined;
      const called = typeof name === 'string' && name.trim() ? ` (${printable(name)})` : '';
      const which = nth(second) && `${titled(String(first))} spell ${nth(second) ?? 0}${called}`;
      return [
        which ?? wordFor(first),
        third === undefined ? undefined : wordFor(path.findLast((key) => typeof key === 'string')),
      ];
    }
  }
}

export interface Fault {
  /** Such as "fighter.hd.2". */
  path: string;
  /** Reads on from the cell's name. */
  demand: string;
  sentence: string;
}

export function checkTable<Id extends keyof Tables>(
  table: Id,
  value: unknown,
): { checked: Tables[Id] | null; faults: Fault[] } {
  const { data = null, error } = SCHEMAS[table].safeParse(value);
  const faults = (error?.issues ?? []).map((issue) => {
    const { path } = issue;
    const cell =
      cellName(table, value, path).filter(Boolean).join(', ') || `The ${TABLE_NAMES[table]}`;
    const demand = demandOf(issue);
    return { path: path.join('.'), demand, sentence: `${cell}: ${demand}.` };
  });
  return { checked: data, faults };
}
