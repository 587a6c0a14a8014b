import { ROLES } from '../creatures/roles.ts';
import type { Hero } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import { timesLearned } from '../magic/casts.ts';
import { knows, type OwnSpell, spellCount, spellTalent } from '../talents/own.ts';
import { type Spell, SPELL_IDS, type SpellId, SPELLS } from '../talents/spells.ts';

/** What earns half a Rank. */
export const FEATS = ['stunt', 'adventure'] as const;
export type Feat = (typeof FEATS)[number];

/** Worked out from the Rank, so that it also follows one that the GM sets by hand. */
export const spellsToLearn = (hero: Hero): number =>
  hero.role === 'magic-user' ? Math.max(0, wholeRank(hero) + 1 - spellCount(hero)) : 0;

export function barToLearning(hero: Hero, id: SpellId): string | null {
  const { times, fromRank }: Spell = SPELLS[id];
  const learnt = timesLearned(hero, id);
  if (times !== null && learnt >= times) {
    return times === 1 ? 'Already known' : `Already learnt ${times} times, the most there is`;
  }
  // A choice that was saved from an earlier Rank does not buy what that Rank could not.
  if (fromRank === undefined || wholeRank(hero) >= fromRank + learnt) return null;
  return `${learnt === 0 ? 'Not' : 'Not again'} before Rank ${fromRank + learnt}`;
}

export function barToLearningOwn(hero: Hero, { id, fromRank }: OwnSpell): string | null {
  if (knows(hero, id)) return 'Already known';
  return wholeRank(hero) >= fromRank ? null : `Not before Rank ${fromRank}`;
}

export interface SpellChoice {
  /** Of the game's list, or of the GM's own. */
  spell: string;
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

const choicesOf = (hero: Hero, own: OwnSpell[]): SpellChoice[] => [
  ...SPELL_IDS.map((spell) => choiceOf(hero, spell)),
  ...own.map((spell) => ({
    spell: spell.id,
    ...spellTalent(spell),
    barred: barToLearningOwn(hero, spell),
  })),
];

export const gainOf = (hero: Hero): string =>
  `the higher of Strength ${hero.scores.strength} and a d${ROLES[hero.role].hpDie}`;

export const growthView = (hero: Hero, own: OwnSpell[] = []): GrowthView => ({
  gain: gainOf(hero),
  spellsToLearn: spellsToLearn(hero),
  choices: spellsToLearn(hero) > 0 ? choicesOf(hero, own) : [],
});
