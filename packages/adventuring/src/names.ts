import { inWords } from '@dodeca/protocol';
/** "Brogg, Nix and Wren" */
export const namesOf = (creatures: { name: string }[]): string =>
  inWords(creatures.map(({ name }) => name));

/** "small, medium, large or huge" */
export const either = (words: readonly string[]): string =>
  words.join(', ').replace(/, (?!.*, )/, ' or ');

/** "Melee/Close" */
export const titled = (word: string): string =>
  word.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** As a sentence begins. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** FNV-1a, to make an id of any text. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
