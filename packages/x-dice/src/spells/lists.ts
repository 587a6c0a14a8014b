import { sameJson } from '@dodeca/protocol';
import { CLERIC_SPELLS } from './cleric-spells.ts';
import { HIGH_WIZARD_SPELLS } from './high-wizard-spells.ts';
import { type Spell, type SpellLists, TRADITIONS } from './spell.ts';
import { WIZARD_SPELLS } from './wizard-spells.ts';

/** Ours: the game has no lists of its own. */
export const SPELL_LISTS: SpellLists = {
  wizard: [...WIZARD_SPELLS, ...HIGH_WIZARD_SPELLS],
  cleric: CLERIC_SPELLS,
};

/** The pictures that a spell may have. */
export const SPELL_ART = [
  ...new Set(TRADITIONS.flatMap((tradition) => SPELL_LISTS[tradition].map(({ art }) => art))),
];

/** Whether it is on the lists as they come, and unchanged. */
export const isOurs = (spell: Spell): boolean =>
  TRADITIONS.some((tradition) =>
    SPELL_LISTS[tradition].some((each) => each.id === spell.id && sameJson(each, spell)),
  );
