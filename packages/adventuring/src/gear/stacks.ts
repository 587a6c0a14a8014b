// Moving lots about, in a pack or a pile alike.
import { type Lot, merged, stackId } from './lot.ts';

/** Lots that players cannot tell apart, as one. */
export interface Stack {
  id: string;
  /** It bears no note. */
  lot: Lot;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** In a fixed order. A note only sorts within its stack, where it comes last. */
export const sorted = (lots: Lot[]): Lot[] =>
  merged(lots).sort(
    (a, b) => compare(stackId(a), stackId(b)) || compare(a.note ?? '', b.note ?? ''),
  );

export const withoutNotes = (lots: Lot[]): Lot[] =>
  sorted(lots.map((lot) => (lot.note === undefined ? lot : { ...lot, note: undefined })));

export const stacksOf = (lots: Lot[]): Stack[] =>
  withoutNotes(lots).map((lot) => ({ id: stackId(lot), lot }));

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
