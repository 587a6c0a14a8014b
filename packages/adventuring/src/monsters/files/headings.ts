import { cached } from '@dodeca/protocol';
import type { MonsterFormat } from './format.ts';

export interface Heading {
  field: string;
  /** Which attack it belongs to; null when it has no number. */
  number: number | null;
  /** 0 for our own spelling. */
  distance: number;
}

const spellingsOf = cached(
  ({ fields, attack }: MonsterFormat) =>
    new Map(
      Object.entries({ ...fields, ...attack }).flatMap(([field, { title, aliases }]) =>
        [title.toLowerCase(), ...aliases.split(',')]
          .filter(Boolean)
          .map(
            (spelling, distance) => [spelling.replaceAll(' ', ''), { field, distance }] as const,
          ),
      ),
    ),
);

const LONGEST_HEADING = 60;

/** Reads "Hit Points (max)", "scores.strength", "Dmg2" and "2nd attack" alike. */
export function readHeading(format: MonsterFormat, text: string): Heading | null {
  if (text.length > LONGEST_HEADING) return null;
  const plain = text.normalize('NFKC').toLowerCase();
  const letters = plain
    .replace(/\([^)]*\)|\[[^\]]*\]|\d(?:st|nd|rd|th)\b/g, '')
    .replace(/\P{L}/gu, '')
    .replace(/^scores|score$/, '');
  const spelling = spellingsOf(format).get(letters);
  if (!spelling) return null;
  const digits = /\d+/.exec(plain.replace(/\([^)]{2,}\)/g, ''))?.[0];
  if (digits !== undefined && !(spelling.field in format.attack)) return null;
  return { ...spelling, number: digits === undefined ? null : Number(digits) };
}

export const headingsIn = (format: MonsterFormat, cells: string[]): number =>
  new Set(cells.flatMap((cell) => readHeading(format, cell)?.field ?? [])).size;
