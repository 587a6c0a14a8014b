import type { SpellLists } from './spell.ts';

export const SPELL_LISTS: SpellLists = { wizard: [], cleric: [] };
