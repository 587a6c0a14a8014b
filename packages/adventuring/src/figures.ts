// How numbers are written for people.

/** With a true minus sign. */
export const figure = (value: number): string => String(value).replace('-', '−');

/** "+1", "−2", or nothing for 0. */
export const signed = (value: number): string =>
  value === 0 ? '' : `${value > 0 ? '+' : ''}${figure(value)}`;

/** "2½" */
export const inHalves = (value: number): string =>
  Number.isInteger(value) ? String(value) : `${Math.floor(value) || ''}½`;
