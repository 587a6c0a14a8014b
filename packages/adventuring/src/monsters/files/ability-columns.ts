// Abilities and the traits of attacks in a bestiary file, in any game.
import { LIMITS } from '@dodeca/protocol';
import type { Ability, AttackTraits } from '../../abilities/ability.ts';
import { describeAbility, describeTraits } from '../../abilities/describe.ts';
import type { AbilityTerms } from '../../abilities/schemas.ts';
import { asWritten, type Column } from './format.ts';
import { listIn } from './json-cell.ts';
import { tidy } from './reading.ts';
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

/** "Keen nose: smells gold" has a name and a text. Other words are the text, and their start the name. */
function wordsAlone(words: string): Pick<Ability, 'name' | 'text'> {
  const [, name = '', text = ''] = /^(.+?)[:.] (.+)$/.exec(words) ?? [];
  if (name && name.length <= LIMITS.nameLength) return { name, text };
  if (words.length <= LIMITS.nameLength) return { name: words, text: words };
  return { name: `${words.slice(0, LIMITS.nameLength - 1).replace(/ \S*$/, '')}…`, text: words };
}

function abilitiesIn(cell: string): unknown {
  const list = listIn(cell);
  if (!Array.isArray(list)) return list;
  return list.flatMap((entry: unknown) => {
    if (typeof entry !== 'string') return [entry];
    return isNothing(tidy(entry)) ? [] : [wordsAlone(tidy(entry))];
  });
}

export const ABILITIES_COLUMN: Column = {
  title: 'Abilities',
  aliases: '',
  valueOf: abilitiesIn,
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
