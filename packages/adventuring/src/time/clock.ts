// The game clock counts seconds.
import { counted } from '@dodeca/protocol';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;

/** A new table starts at eight in the morning of its first day. */
export const FIRST_MORNING = 8 * HOUR;

/** "2 rounds", "5 h 20 min" or "7 days". `round` is the length of one in the game. */
export function spanInWords(seconds: number, round: number): string {
  const rounds = Math.ceil(seconds / round);
  if (seconds < MINUTE) return counted(rounds, 'round');
  const minutes = Math.ceil(seconds / MINUTE);
  const hours = Math.floor(minutes / 60);
  const days = hours < 48 ? 0 : Math.floor(hours / 24);
  const parts = [`${days} days`, `${hours - days * 24} h`, `${minutes % 60} min`];
  return parts.filter((part) => !part.startsWith('0 ')).join(' ');
}

export const DAY = 24 * HOUR;
export const REST = 8 * HOUR;
/** The most that the clock moves at once. */
export const LONGEST_SPAN = 365 * DAY;

/** Such as "Day 2" and "08:05". */
export function clockFace(clock: number): { day: string; time: string; dark: boolean } {
  const hour = Math.floor((clock % DAY) / HOUR);
  const minute = Math.floor((clock % HOUR) / MINUTE);
  return {
    day: `Day ${Math.floor(clock / DAY) + 1}`,
    time: [hour, minute].map((part) => String(part).padStart(2, '0')).join(':'),
    dark: hour < 6 || hour >= 20,
  };
}
