/** The key that picks the choice at a place in a list. */
export const digitFor = (place = Infinity): string | undefined =>
  place < 9 ? String(place + 1) : undefined;
