// Moving lots about, in a pack or a pile alike.
import { clings, type Lot, merged, secretOf, stackId } from './lot.ts';

/** Lots that players cannot tell apart, as one. */
export interface Stack {
  id: string;
  /** It bears no note, and the other secrets of the piece that would be taken first. */
  lot: Lot;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** In a fixed order. Secrets only sort within their stack, where a note or a curse comes last. */
export const sorted = (lots: Lot[]): Lot[] =>
  merged(lots).sort(
    (a, b) =>
      compare(stackId(a), stackId(b)) ||
      Number(clings(a)) - Number(clings(b)) ||
      compare(a.note ?? '', b.note ?? '') ||
      compare(secretOf(a), secretOf(b)),
  );

export const withoutNotes = (lots: Lot[]): Lot[] =>
  sorted(lots.map((lot) => (lot.note === undefined ? lot : { ...lot, note: undefined })));

export function stacksOf(lots: Lot[]): Stack[] {
  const stacks: Stack[] = [];
  for (const lot of withoutNotes(lots)) {
    const [id, last] = [stackId(lot), stacks.at(-1)];
    if (last?.id === id) last.lot = { ...last.lot, count: last.lot.count + lot.count };
    else stacks.push({ id, lot });
  }
  return stacks;
}

export const piecesIn = (lots: Lot[]): number => lots.reduce((sum, { count }) => sum + count, 0);

export const inStack = (lots: Lot[], stack: string): Lot[] =>
  lots.filter((lot) => stackId(lot) === stack);

/** Takes as many as there are, up to the count, and pieces with a note last. */
export function takeFrom(lots: Lot[], stack: string, count: number): { taken: Lot[]; rest: Lot[] } {
  const taken: Lot[] = [];
  const rest = sorted(lots).map((lot) => {
    const share = stackId(lot) === stack ? Math.min(lot.count, count - piecesIn(taken)) : 0;
    if (share > 0) taken.push({ ...lot, count: share });
    return { ...lot, count: lot.count - share };
  });
  return { taken, rest: merged(rest) };
}

/** Changes one piece of a lot that is among them. With null, the piece is gone. */
export const withPiece = (lots: Lot[], lot: Lot, change: Partial<Lot> | null): Lot[] =>
  merged([
    ...lots.map((each) => (each === lot ? { ...lot, count: lot.count - 1 } : each)),
    ...(change ? [{ ...lot, ...change, count: 1 }] : []),
  ]);
