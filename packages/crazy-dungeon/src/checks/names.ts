const list = new Intl.ListFormat('en-GB');

/** "Brogg, Nix and Wren" */
export const namesOf = (creatures: { name: string }[]): string =>
  list.format(creatures.map(({ name }) => name));
