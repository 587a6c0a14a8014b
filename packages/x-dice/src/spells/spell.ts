import type { Castable } from '@dodeca/adventuring/public';

export const TRADITION_NAMES = { wizard: 'Wizard', cleric: 'Cleric' } as const;

export type Tradition = keyof typeof TRADITION_NAMES;

export const TRADITIONS = Object.keys(TRADITION_NAMES) as Tradition[];

export const TOP_SPELL_LEVEL = 12;

/** All data, since the GM can write spells too. No two of the two lists share an id. */
export interface Spell extends Castable {
  level: number;
}

export type SpellLists = Record<Tradition, Spell[]>;
