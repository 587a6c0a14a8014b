// Which entries a search and a filter let through. Each goes by nothing but the entry as its reader
// was told it, so no filter can show what the reader's log does not.
import { type FeedEntry, type Line, plainText, searchable } from './feed.ts';

export type FeedFilter = 'talk' | 'rolls' | { creature: string } | { group: string };

export const wordsOf = ({ line, card }: FeedEntry): string =>
  searchable(`${plainText(line)} ${card?.title ?? ''}`);

const isTalk = ({ speech }: FeedEntry): boolean =>
  speech !== undefined && speech.manner !== 'rolls';

function isRoll({ card, speech }: FeedEntry): boolean {
  if (speech)
    return speech.manner === 'rolls' || speech.parts.some((part) => typeof part !== 'string');
  return [...(card?.rolls ?? []), card?.damage].some((row) => row && row.dice.length > 0);
}

/** "Rat" is not named in "Rat 2", "Rat A", "Giant Rat" or "Ration". */
function isNamedIn(text: string, name: string): boolean {
  const parts = text.split(name);
  return parts.some(
    (after, index) =>
      index > 0 &&
      !/([\p{L}\p{N}]|\p{Lu}\p{L}* )$/u.test(parts[index - 1] ?? '') &&
      !/^([\p{L}\p{N}]| [\p{Lu}\p{N}])/u.test(after),
  );
}

const textsOf = (line: Line): string[] =>
  line.map((piece) => (typeof piece === 'string' ? piece : piece.strong));

function isAbout({ line, card, speech }: FeedEntry, name: string): boolean {
  if (speech) return speech.who?.name === name;
  return (
    card?.rolls.some(({ who }) => who.name === name) === true ||
    textsOf([...line, ...(card?.outcome ?? [])]).some((text) => isNamedIn(text, name))
  );
}

export function passes(entry: FeedEntry, only: FeedFilter): boolean {
  if (typeof only === 'object')
    return 'group' in only ? entry.group === only.group : isAbout(entry, only.creature);
  return only === 'talk' ? isTalk(entry) : isRoll(entry);
}
