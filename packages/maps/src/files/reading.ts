import type { Size } from '../geometry/boxes.ts';
import type { Point } from '../geometry/points.ts';
import { MAP_LIMITS } from '../limits.ts';
import type { Plan } from '../plan.ts';

// What the readers of map files have in common.

/** What is wrong with a map file, in a sentence for its owner. */
export class BadMap extends Error {}

export interface MapFile {
  format: 'uvtt' | 'watabou';
  title: string | null;
  plan: Plan;
  dark: boolean;
  /** In base64. */
  image: string | null;
  warnings: string[];
}

export type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Some exporters write numbers in quotes, and some of those with a decimal comma. */
export function numberOf(value: unknown): number | null {
  const number =
    typeof value === 'string' && value.trim() !== '' ? Number(value.replace(',', '.')) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : null;
}

export function pointOf(value: unknown): Point | null {
  const [x = null, y = null] = (
    Array.isArray(value) ? value : [fieldsOf(value).x, fieldsOf(value).y]
  ).map(numberOf);
  return x === null || y === null ? null : [x, y];
}

export function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) <= MAP_LIMITS.side) return;
  throw new BadMap(
    `The map is ${width} × ${height} cells, and a scene can be ${MAP_LIMITS.side} a side.`,
  );
}

export function checkCount(count: number, what: string, most: number = MAP_LIMITS.fixtures): void {
  if (count <= most) return;
  throw new BadMap(
    `The map has more than ${most.toLocaleString('en')} ${what}, which is the most that a scene holds.`,
  );
}

/** Reads each of a list, and warns of those that make no sense. */
export function readEach<Thing>(
  list: unknown,
  what: string,
  warnings: string[],
  read: (entry: unknown) => Thing[] | null,
): Thing[] {
  if (list !== undefined && list !== null && !Array.isArray(list))
    warnings.push(`The ${what} are not a list, and were left out.`);
  const readings = listOf(list).map(read);
  const bad = readings.filter((reading) => reading === null).length;
  if (bad > 0)
    warnings.push(
      `${bad} of the ${what} could not be read, and ${bad === 1 ? 'was' : 'were'} left out.`,
    );
  return readings.flatMap((reading) => reading ?? []);
}
