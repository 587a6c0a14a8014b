// What the rule book is made of.
import { type OptionWords, settingOf } from '../settings/options.ts';

/** A ruling settles what the game leaves open. What is ours, it does not have; a house rule is one table's. */
export type Origin = 'game' | 'ruling' | 'ours' | 'house';

export const BADGES = { ruling: 'Ruling', ours: 'Ours', house: 'This table’s own' };

export interface Row {
  art?: string;
  /** The first one names the row. */
  cells: string[];
  /** The mark of the phase that it acts in. */
  mark?: string;
}

export type Block =
  | { kind: 'text'; origin: Origin; text: string }
  | { kind: 'option'; name: string; text: string; otherwise: string }
  | { kind: 'table'; columns: string[]; rows: Row[] };

export interface Section {
  title: string;
  art?: string;
  blocks: Block[];
}

export interface Chapter {
  title: string;
  art: string;
  sections: Section[];
}

export const rule = (text: string): Block => ({ kind: 'text', origin: 'game', text });
export const ruling = (text: string): Block => ({ kind: 'text', origin: 'ruling', text });
export const ours = (text: string): Block => ({ kind: 'text', origin: 'ours', text });
export const houseRule = (text: string): Block => ({ kind: 'text', origin: 'house', text });
export const table = (columns: string[], rows: Row[]): Block => ({ kind: 'table', columns, rows });
export const section = (title: string, ...blocks: Block[]): Section => ({ title, blocks });

export const optionAt = (words: OptionWords, on: boolean): Block => ({
  kind: 'option',
  name: words.name,
  text: settingOf(words, on).text,
  otherwise: settingOf(words, !on).text,
});

export const creditsTo = (author: string): Chapter => ({
  title: 'Credits',
  art: 'quill-ink',
  sections: [
    section(
      'The author',
      rule(
        `${author} It states no licence, so Dodeca uses its mechanics and none of its text: the words in this book are Dodeca’s own.`,
      ),
      rule(
        'The art is by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured.',
      ),
    ),
  ],
});

export interface Book {
  /** Such as "Crazy Dungeon, 7th edition". */
  title: string;
  /** Words worth searching for. */
  examples: string;
  chapters: Chapter[];
}
