const list = new Intl.ListFormat('en-GB');

/** "Brogg, Nix and Wren" */
export const namesOf = (creatures: { name: string }[]): string =>
  list.format(creatures.map(({ name }) => name));

/** "Stealth, Bluff and Notice" */
export const inWords = (names: string[]): string => list.format(names);

/** "small, medium, large or huge" */
export const either = (words: readonly string[]): string =>
  words.join(', ').replace(/, (?!.*, )/, ' or ');

/** "Melee/Close" */
export const titled = (word: string): string =>
  word.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
