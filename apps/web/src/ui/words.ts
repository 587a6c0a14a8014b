const list = new Intl.ListFormat('en-GB');

export const listOf = (names: string[]): string =>
  list.format(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);

export const counted = (count: number, one: string): string =>
  `${count} ${one}${count === 1 ? '' : 's'}`;

/** With a real minus sign. */
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
