import type { Hero } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import { timesLearned } from '../magic/casts.ts';
import { type Spell, type SpellId, SPELLS } from '../talents/spells.ts';

/** What earns half a Rank. */
export const FEATS = ['stunt', 'adventure'] as const;
export type Feat = (typeof FEATS)[number];

/** Worked out from the Rank, so that it also follows one that the GM sets by hand. */
export const spellsToLearn = (hero: Hero): number =>
  hero.role === 'magic-user' ? Math.max(0, wholeRank(hero) + 1 - hero.spells.length) : 0;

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
