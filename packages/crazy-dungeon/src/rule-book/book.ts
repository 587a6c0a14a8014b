// What the rule book is made of.
import type { AttackClass } from '../combat/phases.ts';
import { capitalised } from '../creatures/titles.ts';
import type { OptionId, Options } from '../settings/options.ts';
import { OPTION_WORDS, settingOf } from '../settings/wording.ts';

/** A ruling settles what the game leaves open; what is ours, the game does not have at all. */
export type Origin = 'game' | 'ruling' | 'ours';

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
export const table = (columns: string[], rows: Row[]): Block => ({ kind: 'table', columns, rows });
export const section = (title: string, ...blocks: Block[]): Section => ({ title, blocks });

export const option = (id: OptionId, options: Options): Block => ({
  kind: 'option',
  name: OPTION_WORDS[id].name,
  text: settingOf(id, options[id]).text,
  otherwise: settingOf(id, !options[id]).text,
});

const conjunction = new Intl.ListFormat('en-GB');

/** "Stealth, Bluff and Notice" */
export const inWords = (names: string[]): string => conjunction.format(names);

/** "Melee/Reach" */
export const className = (attackClass: AttackClass): string =>
  attackClass.replace(/\w+/g, capitalised);
