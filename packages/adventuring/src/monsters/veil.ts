// "Vampire's Kiss" would give away a vampire that goes as "Pale man", so under an alias it is "Kiss".

const SMALL_WORDS = new Set(['a', 'an', 'and', 'of', 'the', 's']);
/** Enough letters to tell that "Vampiric" comes from "Vampire". */
const STEM = 5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const isSmall = (text: string): boolean => wordsOf(text).every((word) => SMALL_WORDS.has(word));

/** A short name must start or end the word, or "Rat" would be found in "Scratch". */
const echoes = (word: string, part: string): boolean =>
  part.length >= STEM
    ? word.includes(part.slice(0, STEM))
    : word.startsWith(part) || word.endsWith(part);

/** `bare` is for a name of which nothing is left. */
export function veiledName(attack: string, monster: string, bare = 'Attack'): string {
  const parts = wordsOf(monster).filter((part) => !SMALL_WORDS.has(part));
  const words = attack.split(' ');
  const kept = words.filter(
    (each) => !wordsOf(each).some((word) => parts.some((part) => echoes(word, part))),
  );
  if (kept.length === words.length) return attack;
  const start = kept.findIndex((word) => !isSmall(word));
  const end = kept.findLastIndex((word) => !isSmall(word)) + 1;
  const rest = kept.slice(start, end).join(' ') || bare;
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}
