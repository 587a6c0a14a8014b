// The monsters and the treasure that a result names.
import { type Find, LIMITS, searchable, type Telling } from '@dodeca/protocol';
import type { RuleSet, Valuable } from '../../kernel/rule-set.ts';
import type { Phrase } from './drawing.ts';

type Finds = NonNullable<Telling['finds']>;

interface Findable extends Valuable {
  list: keyof Finds;
}

interface Word {
  text: string;
  /** Set for a link, which is one word however many it has. */
  linked?: Findable;
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const IRREGULAR = new Map([
  ['mice', 'mouse'],
  ['geese', 'goose'],
  ['oxen', 'ox'],
  ['children', 'child'],
  ['teeth', 'tooth'],
]);

/** The same for a word and its plural, and no word itself. */
const stemOf = (word: string): string =>
  (IRREGULAR.get(word) ?? word)
    .replace(/men$/, 'man')
    .replace(/(?:ves?|fe|ff)$/, 'f')
    .replace(/ies?$/, 'y')
    .replace(/(?<=...)(?:us|uses|i|[es]{1,4})$/, '');

/** Hyphens and apostrophes part no words, and any other sign is a word of its own. */
const wordsIn = (text: string): string[] =>
  searchable(text.replace(/['’]/g, '')).match(
    /(?<!\S)-\d+|\d{1,3}(?:,\d{3})+|\d+|\p{L}+|[^\s-]/gu,
  ) ?? [];

const keyOf = (words: string[]): string => words.map(stemOf).join(' ');

/** "Rope (50 ft)" is also a rope, and "Rat, Giant" a giant rat. */
const spellingsOf = (name: string): string[] => [
  name,
  name.replace(/ *\(.*\)$/, '').replace(/^(.+), (.+)$/, '$2 $1'),
];

function numberIn(word: Word | undefined): number | null {
  const text = word?.text ?? '';
  if (/^-?\d/.test(text)) return Number(text.replaceAll(',', ''));
  return text === 'a' || text === 'an' ? 1 : NUMBERS.indexOf(text) + 1 || null;
}

const isLetters = (word: Word | undefined): boolean => /^\p{L}/u.test(word?.text ?? '');

/** As in "3 goblins", "3 × goblin", "3 hungry wolves" and "goblins (3)". Null if it has no number. */
function countAround(before: Word[], [sign, number, next]: Word[]): number | null {
  const [last, earlier] = [before.at(-1), before.at(-2)];
  const isBetween =
    last?.text === '×' || (isLetters(last) && !/^(?:and|or)$/.test(last?.text ?? ''));
  const isAfter = /^[(×x·]$/.test(sign?.text ?? '') && !isLetters(next);
  return (
    numberIn(last) ?? (isBetween ? numberIn(earlier) : null) ?? (isAfter ? numberIn(number) : null)
  );
}

const LONGEST_NAME = 8;

function namedAt(words: Word[], names: Map<string, Findable>): [Findable, number] | null {
  if (words[0]?.linked) return [words[0].linked, 1];
  for (let length = words.length; length > 0; length--) {
    const named = names.get(keyOf(words.slice(0, length).map(({ text }) => text)));
    if (named) return [named, length];
  }
  return null;
}

/** A link or an item counts as one by itself, and so does a monster that has no other words beside it. */
export function findsIn(rules: RuleSet, world: unknown, phrases: Phrase[]): Finds | undefined {
  const all: Findable[] = [
    ...(rules.treasury?.valuables(world) ?? []).map((each) => ({
      ...each,
      list: 'treasure' as const,
    })),
    ...rules
      .bestiary(world)
      .map(({ id, name }) => ({ id, names: [name], list: 'monsters' as const })),
  ];
  const spelt = (spelling: number): [string, Findable][] =>
    all.flatMap((each) =>
      each.names.map((name): [string, Findable] => [
        keyOf(wordsIn(spellingsOf(name)[spelling] ?? name)),
        each,
      ]),
    );
  // A name as it is listed wins over another's shortened.
  const names = new Map([...spelt(1), ...spelt(0)]);
  const words = phrases.flatMap(({ words: text, thing }): Word[] => {
    const list = thing?.kind === 'monster' ? 'monsters' : 'treasure';
    const linked = thing && all.find((each) => each.list === list && each.id === thing.id);
    return linked ? [{ text: 'link', linked }] : wordsIn(text).map((each) => ({ text: each }));
  });

  const counts = new Map<Findable, number>();
  // A number belongs to one name only.
  let done = 0;
  for (let at = 0; at < Math.min(words.length, LIMITS.resultLength); at++) {
    const [named, length = 0] = namedAt(words.slice(at, at + LONGEST_NAME), names) ?? [];
    if (!named) continue;
    const after = words.slice(at + length, at + length + 3);
    const isAlone = !isLetters(words[at - 1]) && !isLetters(after[0]);
    const needsNoNumber =
      words[at]?.linked ?? (named.list === 'monsters' ? isAlone : !named.isMoney);
    const count =
      countAround(words.slice(Math.max(done, at - 2), at), after) ?? (needsNoNumber ? 1 : 0);
    if (count > 0) counts.set(named, (counts.get(named) ?? 0) + count);
    done = at + length;
    at = done - 1;
  }

  const listed = (list: keyof Finds, most: number): Find[] =>
    [...counts]
      .filter(([named]) => named.list === list)
      .slice(0, LIMITS.findsInResult)
      .map(([{ id, names, isMoney }, count]) => ({
        id,
        name: names[0] ?? '',
        count: Math.min(count, most),
        ...(isMoney && { isMoney }),
      }));
  const monsters = listed('monsters', LIMITS.creaturesInScene);
  const treasure = listed('treasure', Number.MAX_SAFE_INTEGER);
  return counts.size > 0 ? { monsters, treasure } : undefined;
}
