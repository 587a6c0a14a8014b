import { type AbilityTerms, describeSpell } from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { ROUND, spanText } from '../time/clock.ts';
import type { Spell } from './spell.ts';

export const SPELL_TERMS: AbilityTerms = {
  ...ABILITY_TERMS,
  scales: { md: 'per MD', 'half-md': 'per 2 MD' },
  span: (rounds) => spanText(rounds * ROUND),
};

export const spellText = (spell: Spell): string => describeSpell(SPELL_TERMS, spell);
