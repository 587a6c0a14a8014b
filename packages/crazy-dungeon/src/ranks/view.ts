import { ROLES } from '../creatures/roles.ts';
import type { Hero } from '../creatures/sheet.ts';
import { timesLearned } from '../magic/casts.ts';
import { type Spell, SPELL_IDS, type SpellId, SPELLS } from '../talents/spells.ts';
import { barToLearning, spellsToLearn } from './growth.ts';

export interface SpellChoice {
  spell: SpellId;
  name: string;
  art: string;
  /** What learning it now would bring. */
  text: string;
  barred: string | null;
}

export interface GrowthView {
  /** What the next whole Rank adds to HP. */
  gain: string;
  spellsToLearn: number;
  /** Empty unless there is a spell to learn. */
  choices: SpellChoice[];
}

function choiceOf(hero: Hero, spell: SpellId): SpellChoice {
  const { name, art, text, again }: Spell = SPELLS[spell];
  const barred = barToLearning(hero, spell);
  return again && !barred && timesLearned(hero, spell) > 0
    ? { spell, name: `${name} again`, art, text: again, barred }
    : { spell, name, art, text, barred };
}

export const growthView = (hero: Hero): GrowthView => ({
  gain: `the higher of Strength ${hero.scores.strength} and a d${ROLES[hero.role].hpDie}`,
  spellsToLearn: spellsToLearn(hero),
  choices: spellsToLearn(hero) > 0 ? SPELL_IDS.map((spell) => choiceOf(hero, spell)) : [],
});
