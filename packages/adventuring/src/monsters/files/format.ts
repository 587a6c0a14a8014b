import type { z } from 'zod';
import { PICTURES } from '../pictures.ts';
import { damageIn, numberIn } from './spellings.ts';

/** One field of a monster, as a column of a CSV file or a key of a JSON one. */
export interface Column {
  /** Our heading. */
  title: string;
  /** What else people call it. An earlier one wins a clash. */
  aliases: string;
  /** From what people type to what the schema takes. What is not understood is left for it to refuse. */
  valueOf(text: string): unknown;
  needed?: true;
  /** What follows for a file with no such column, where that is worth a warning. */
  without?: string;
  /** JSON may give it as a list. */
  list?: true;
  /** A file needs no such column, and is written with one only if a monster has something for it. */
  rare?: true;
  /** Its cell holds a list in JSON, whose entries are called this in a message. */
  json?: (index: number) => string;
  /** Goes on from the schema's message. */
  advice?(text: string): string;
}

export type Columns = Record<string, Column>;
export type Values = Record<string, string | number | object | undefined>;

/** How one game's monsters are kept in files. */
export interface MonsterFormat<Monster = unknown> {
  fields: Columns;
  /** For a game whose monsters have several attacks. The first is its name. */
  attack: Columns;
  schema: z.ZodType<Monster>;
  /** What the schema is given. */
  assemble(fields: Record<string, unknown>, attacks: Record<string, unknown>[]): unknown;
  flatten(monster: Monster): { fields: Values; attacks: Values[] };
  /** Lines for a terminal. */
  describe(monster: Monster): string[];
}

export const asWritten = (text: string): string | undefined => text || undefined;

export const NAME_COLUMN: Column = {
  title: 'Name',
  aliases: 'monster name, creature name, monster, creature',
  valueOf: (text) => text,
  needed: true,
};

export const HP_COLUMN: Column = {
  title: 'HP',
  aliases: 'hit points, max hp, maximum hp, mhp, hit pts, health, hits',
  valueOf: (text) => numberIn(text, true),
  advice: (text) => (/^\d[.,]000$/.test(text) ? ', written with no point or comma' : ''),
};

export const ATTACK_COLUMN: Column = {
  title: 'Attack',
  aliases: 'attack name, attacks, attacks name, atk, atk name, weapon, weapon name',
  valueOf: asWritten,
};

export const DAMAGE_COLUMN: Column = {
  title: 'Damage',
  aliases: 'dmg, attack damage, attacks damage, attack dmg, atk dmg, damage dice, dam',
  valueOf: damageIn,
};

/** They bear on no rule, and come last in a file. */
export const LOOKS_COLUMNS: Columns = {
  flavour: { title: 'Flavour', aliases: 'flavor, flavour text, flavor text', valueOf: asWritten },
  picture: {
    title: 'Picture',
    aliases: '',
    valueOf: (text) => PICTURES.find((art) => art === text.toLowerCase()),
  },
  alias: { title: 'Alias', aliases: 'shown as', valueOf: asWritten },
};

export const headingOf = ({ fields, attack }: MonsterFormat, field: string): string =>
  (fields[field] ?? attack[field])?.title ?? field;

/** The headings that a file should have, in our order. */
export const mainTitles = ({ fields, attack }: MonsterFormat): string[] =>
  Object.entries({ ...fields, ...attack }).flatMap(([field, { title, rare }]) =>
    (rare ?? field in LOOKS_COLUMNS) ? [] : title,
  );
