import type { Box } from './boxes.ts';
import { clamp, fine, keyOfPlace, straightDistance, type Point } from './points.ts';

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

export const lineOf = (from: Point, to: Point): Segment => [
  fine(from[0]),
  fine(from[1]),
  fine(to[0]),
  fine(to[1]),
];

export const endsOf = ([x1, y1, x2, y2]: Segment): [Point, Point] => [
  [x1, y1],
  [x2, y2],
];

export const lengthOf = ([x1, y1, x2, y2]: Segment): number =>
  Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);

export const along = ([x1, y1, x2, y2]: Segment, share: number): Point => [
  x1 + (x2 - x1) * share,
  y1 + (y2 - y1) * share,
];

/** Of length 1, towards the side on which `sideOf` is positive. */
export function normalOf(line: Segment): Point {
  const length = lengthOf(line) || 1;
  return [(line[1] - line[3]) / length, (line[2] - line[0]) / length];
}

export const sideOf = ([x1, y1, x2, y2]: Segment, [x, y]: Point): number =>
  (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);

export function lengthened(line: Segment, by: number): Segment {
  const share = by / (lengthOf(line) || 1);
  return [...along(line, -share), ...along(line, 1 + share)];
}

export function distanceToLine([x, y]: Point, line: Segment): number {
  const [x1, y1, x2, y2] = line;
  const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / (lengthOf(line) ** 2 || 1);
  return straightDistance([x, y], along(line, clamp(share, 0, 1)));
}

/** Whether the way from one place to another meets the line. To end on it counts; to start on it does not. */
export function meets(line: Segment, from: Point, to: Point): boolean {
  const [start, end] = [sideOf(line, from), sideOf(line, to)];
  if (start === 0 || start * end > 0) return false;
  const way: Segment = [from[0], from[1], to[0], to[1]];
  return sideOf(way, [line[0], line[1]]) * sideOf(way, [line[2], line[3]]) <= 0;
}

/** The part of a line that lies in a box, its edges included. */
export function clipLine(line: Segment, box: Box): Segment | null {
  let [first, last] = [0, 1];
  for (const [start, step, least, most] of [
    [line[0], line[2] - line[0], box.left, box.right],
    [line[1], line[3] - line[1], box.top, box.bottom],
  ] as const) {
    if (step === 0 && (start < least || start > most)) return null;
    if (step === 0) continue;
    const [a, b] = [(least - start) / step, (most - start) / step];
    [first, last] = [Math.max(first, Math.min(a, b)), Math.min(last, Math.max(a, b))];
  }
  const part = lineOf(along(line, first), along(line, last));
  return first < last && lengthOf(part) > 0 ? part : null;
}

/** How far off a straight line a corner may be, and still be no corner. */
export const STRAIGHT = 0.002;

const inOrder = (a: Segment, b: Segment): number =>
  a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

/** Joins lines that carry straight on from each other, so that nothing shows where one of them ended. */
export function joined(lines: readonly Segment[]): Segment[] {
  const starting = new Map<number, Segment[]>();
  for (const line of lines) {
    const key = keyOfPlace(line[0], line[1]);
    starting.set(key, [...(starting.get(key) ?? []), line]);
  }
  const nextOf = (line: Segment): Segment | undefined =>
    starting
      .get(keyOfPlace(line[2], line[3]))
      ?.find(
        (next) =>
          (line[2] - line[0]) * (next[2] - next[0]) + (line[3] - line[1]) * (next[3] - next[1]) >
            0 &&
          distanceToLine([line[2], line[3]], [line[0], line[1], next[2], next[3]]) < STRAIGHT,
      );
  const followers = new Set(lines.map(nextOf));
  const used = new Set<Segment>();
  return [...lines.filter((line) => !followers.has(line)), ...lines]
    .flatMap((first): Segment[] => {
      if (used.has(first)) return [];
      used.add(first);
      let whole = first;
      for (let next = nextOf(whole); next && !used.has(next); next = nextOf(whole)) {
        used.add(next);
        whole = [whole[0], whole[1], next[2], next[3]];
      }
      return [whole];
    })
    .sort(inOrder);
}

/** For lines that have no sides: the same line always runs the same way. */
export const rightwards = (line: Segment): Segment =>
  (line[0] - line[2] || line[1] - line[3]) <= 0 ? line : [line[2], line[3], line[0], line[1]];
