// A three-way comparison takes time by the square of its length, so a long one is cut down first.
import { diff3Merge, type MergeRegion } from 'node-diff3';

type Three = [ours: string[], base: string[], theirs: string[]];

/** Up to this many lines or words are compared as they are. */
const SHORT = 200;

/** A stretch with more pairs than this, and no landmark, counts as changed by both. */
const MOST_PAIRS = 250_000;
/** A landmark near the middle halves a stretch, so only a text of repeats needs more. */
const MOST_CUTS = 40;

const each = (three: Three, cut: (items: string[], side: number) => string[]): Three => [
  cut(three[0], 0),
  cut(three[1], 1),
  cut(three[2], 2),
];

const isSame = (a: string[], b: string[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** Where each item is, or -1 for one that is there more than once. */
function placesIn(items: string[]): Map<string, number> {
  const places = new Map<string, number>();
  items.forEach((item, index) => places.set(item, places.has(item) ? -1 : index));
  return places;
}

/** The places of an item that all three have just once, and that none has moved past the others. */
function landmarkIn(three: Three): number[] | undefined {
  const places = three.map(placesIn);
  const marks = three[1]
    .map((item) => places.map((each) => each.get(item) ?? -1))
    .filter((mark) => !mark.includes(-1));
  const middle = marks.length >> 1;
  const strays = (mark: number[], rank: number): number =>
    marks.filter((other, index) =>
      other.some((at, side) => at < (mark[side] ?? 0) !== index < rank),
    ).length;
  const tries = [middle, middle >> 1, middle + (middle >> 1)].flatMap((rank) => {
    const mark = marks[rank];
    return mark ? { mark, strays: strays(mark, rank) } : [];
  });
  return tries.sort((a, b) => a.strays - b.strays)[0]?.mark;
}

function middleOf(three: Three, cuts: number): MergeRegion<string>[] {
  const [ours, base, theirs] = three;
  if (isSame(ours, base)) return [{ ok: theirs }];
  if (isSame(theirs, base) || isSame(theirs, ours)) return [{ ok: ours }];
  const mark = base.length > SHORT && cuts < MOST_CUTS ? landmarkIn(three) : undefined;
  if (mark) {
    const before = each(three, (items, side) => items.slice(0, mark[side]));
    const after = each(three, (items, side) => items.slice(mark[side]));
    return [before, after].flatMap((half) => regionsOf(half, cuts + 1));
  }
  if (base.length * Math.max(ours.length, theirs.length) <= MOST_PAIRS)
    return diff3Merge(ours, base, theirs);
  return [{ conflict: { a: ours, o: base, b: theirs, aIndex: 0, oIndex: 0, bIndex: 0 } }];
}

export function regionsOf(three: Three, cuts = 0): MergeRegion<string>[] {
  const [, base] = three;
  const shortest = Math.min(...three.map(({ length }) => length));
  const isCommon = (at: number): boolean => three.every((items) => items.at(at) === base.at(at));
  let [start, end] = [0, 0];
  while (start < shortest && isCommon(start)) start++;
  while (start + end < shortest && isCommon(-1 - end)) end++;
  return [
    { ok: base.slice(0, start) },
    ...middleOf(
      each(three, (items) => items.slice(start, items.length - end)),
      cuts,
    ),
    { ok: base.slice(base.length - end) },
  ];
}
