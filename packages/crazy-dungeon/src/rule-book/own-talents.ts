import { type Chapter, houseRule, type Section } from '@dodeca/adventuring/public';
import { type OwnTalents, powerTalent, spellTalent } from '../talents/own.ts';
import type { Talent } from '../talents/talents.ts';
import { POWERS_TITLE, SPELLS_TITLE } from './talents.ts';

const entry = ({ name, art, text }: Talent, more = ''): Section => ({
  title: name,
  art,
  blocks: [houseRule(text + more)],
});

/** The GM's own come after the game's, in the same chapters. */
export function withOwnEntries(chapters: Chapter[], { spells, powers }: OwnTalents): Chapter[] {
  const added: Record<string, Section[]> = {
    [SPELLS_TITLE]: spells.map((spell) =>
      entry(
        spellTalent(spell),
        ` It takes one cast, and can be learnt from Rank ${spell.fromRank}.`,
      ),
    ),
    [POWERS_TITLE]: powers.map((power) => entry(powerTalent(power))),
  };
  return chapters.map((chapter) => ({
    ...chapter,
    sections: [...chapter.sections, ...(added[chapter.title] ?? [])],
  }));
}
