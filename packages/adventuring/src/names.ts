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
