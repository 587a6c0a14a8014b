// Abilities and the traits of attacks in a bestiary file, in any game.
import type { Ability, AttackTraits } from '../../abilities/ability.ts';
import { describeAbility, describeTraits } from '../../abilities/describe.ts';
import type { AbilityTerms } from '../../abilities/schemas.ts';
import { asWritten, type Column } from './format.ts';
import { listIn } from './json-cell.ts';
import { isNothing, numberIn } from './spellings.ts';

const SUFFIXES = ['st', 'nd', 'rd'];

/** There are never as many as 21. */
const ordinal = (index: number): string => `${index + 1}${SUFFIXES[index] ?? 'th'}`;

const count = (title: string, aliases: string): Column => ({
  title,
  aliases,
  valueOf: (text) => (isNothing(text) ? undefined : numberIn(text.replace(/(?<=\d)\+$/, ''))),
  rare: true,
});

export const TRAIT_COLUMNS: Record<keyof AttackTraits, Column> = {
  of: { title: 'Damage Type', aliases: 'of, dmg type', valueOf: asWritten, rare: true },
  strikes: count('Strikes', ''),
  most: count('Most Targets', 'most'),
  uses: count('Uses', ''),
  recharge: count('Recharge', ''),
  onHit: {
    title: 'On Hit',
    aliases: 'on a hit',
    valueOf: listIn,
    rare: true,
    json: (index) => `effect ${index + 1}`,
  },
};

export const ABILITIES_COLUMN: Column = {
  title: 'Abilities',
  aliases: '',
  valueOf: listIn,
  rare: true,
  json: ordinal,
};

/** For a terminal: an attack's line, which starts as `plain` does and ends with `more`. */
export function attackLine(
  terms: AbilityTerms,
  plain: string,
  traits: AttackTraits,
  more = '',
): string {
  const described = describeTraits(terms, traits);
  return `  ${plain}${traits.of ? ` ${traits.of}` : ''}${more}${described && `. ${described}`}`;
}

export const abilityLines = (terms: AbilityTerms, abilities: Ability[] = []): string[] =>
  abilities.map((ability) => `  ${ability.name}: ${describeAbility(terms, ability)}`);
