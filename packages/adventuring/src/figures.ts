import { figure, type Modifier } from '@dodeca/protocol';

// How numbers are written for people.

/** "+1", "−2", or nothing for 0. */
export const signed = (value: number): string =>
  value === 0 ? '' : `${value > 0 ? '+' : ''}${figure(value)}`;

/** "2½" */
export const inHalves = (value: number): string =>
  Number.isInteger(value) ? String(value) : `${Math.floor(value) || ''}½`;

/** Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export const sumOf = (modifiers: Modifier[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0);

export interface Change {
  name: string;
  from: string;
  to: string;
}

/** The figures, by name, that are there both before and after, and differ. */
export const changesBetween = (
  was: Record<string, string>,
  now: Record<string, string>,
): Change[] =>
  Object.entries(now)
    .map(([name, to]) => ({ name, from: was[name] ?? to, to }))
    .filter(({ from, to }) => from !== to);
