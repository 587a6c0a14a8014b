import type { AttackTraits, Working } from './ability.ts';
import { describeAbility, itemTerms, traitsInFull } from './describe.ts';
import { type Gifted, type Held, heldBy, usesLeft } from './held.ts';
import type { AbilityTerms } from './schemas.ts';

export interface AbilityView {
  key: string;
  name: string;
  art: string;
  /** What it does, in a sentence or two. */
  summary: string;
  /** The GM's own words, where they are not all that there is. */
  text: string | null;
  /** Null for one without a limit. */
  usesLeft: number | null;
  /** Of a monster's own, for the GM to let loose. */
  does?: Working[];
}

const PLAIN = { art: 'magic-swirl' };

export const artOf = ({ ability, item }: Held): string => ability.art ?? (item ?? PLAIN).art;

/** An item's says which item it comes from. */
export function summaryOf(terms: AbilityTerms, { ability, item }: Held): string {
  const words = describeAbility(item ? itemTerms(terms) : terms, ability);
  return item && item.name !== ability.name ? `${item.name}. ${words}` : words;
}

/** For a sheet's view, which has no such field if there are none. */
export function abilitiesView(terms: AbilityTerms, sheet: Gifted): { abilities?: AbilityView[] } {
  const abilities = heldBy(sheet).map((held): AbilityView => {
    const { key, ability } = held;
    const left = ability.when === 'always' ? Infinity : usesLeft(sheet, key, ability);
    return {
      key,
      name: ability.name,
      art: artOf(held),
      summary: summaryOf(terms, held),
      text: (ability.does[0] && ability.text) ?? null,
      usesLeft: left === Infinity ? null : left,
      ...(!held.item && { does: ability.does }),
    };
  });
  return abilities[0] ? { abilities } : {};
}

/** For the view of an attack whose uses are counted under `key`. A plain one has neither field. */
export function traitsView(
  terms: AbilityTerms,
  sheet: Gifted,
  key: string,
  traits: AttackTraits = {},
): { traits?: string; usesLeft?: number } {
  const [words, left] = [traitsInFull(terms, traits), usesLeft(sheet, key, traits)];
  return { ...(words && { traits: words }), ...(left < Infinity && { usesLeft: left }) };
}
