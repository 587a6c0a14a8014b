import { inWords } from '@dodeca/protocol';
export const listOf = (names: string[]): string =>
  inWords(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);

/** With a real minus sign. */
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const spanOf = (seconds: number): string =>
  seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;

const when = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export const timeOf = (at: number): string => when.format(at);
