// The game clock counts seconds.
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;

/** A new table starts at eight in the morning of its first day. */
export const FIRST_MORNING = 8 * HOUR;

/** "2 rounds", "30 min" or "5 h 20 min". */
export function spanText(seconds: number): string {
  const rounds = Math.ceil(seconds / ROUND);
  if (seconds < MINUTE) return `${rounds} round${rounds === 1 ? '' : 's'}`;
  const minutes = Math.ceil(seconds / MINUTE);
  const parts = [`${Math.floor(minutes / 60)} h`, `${minutes % 60} min`];
  return parts.filter((part) => !part.startsWith('0 ')).join(' ');
}
