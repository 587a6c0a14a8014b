import {
  difference,
  EndType,
  FillRule,
  inflatePaths,
  intersect,
  JoinType,
  union,
  type Paths64,
} from 'clipper2-ts';
import { distanceToLine, STRAIGHT } from '../geometry/lines.ts';
import { finePoint, type Point } from '../geometry/points.ts';
import type { Ring } from '../geometry/shapes.ts';

const SCALE = 1000;

const pathsOf = (rings: readonly Ring[]): Paths64 =>
  rings.map((ring) =>
    ring.map(([x, y]) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) })),
  );

const before = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1];

/** Without corners that are none, and from its least corner, so that equal shapes are written alike. */
function tidied(ring: Ring): Ring {
  const corners: Point[] = [];
  ring.forEach((corner, index) => {
    const [last, next] = [
      corners.at(-1) ?? ring.at(-1) ?? corner,
      ring[index + 1] ?? corners[0] ?? corner,
    ];
    if (distanceToLine(corner, [...last, ...next]) >= STRAIGHT / 2) corners.push(corner);
  });
  const first = corners.indexOf(corners.toSorted(before)[0] ?? [0, 0]);
  return [...corners.slice(first), ...corners.slice(0, first)];
}

const ringsIn = (paths: Paths64): Ring[] =>
  paths
    .map((path) => tidied(path.map(({ x, y }) => finePoint([x / SCALE, y / SCALE]))))
    .filter((ring) => ring.length >= 3)
    .sort((a, b) => before(a[0] ?? [0, 0], b[0] ?? [0, 0]));

const operation =
  (operate: (subject: Paths64, clip: Paths64, rule: FillRule) => Paths64) =>
  (subject: readonly Ring[], clip: readonly Ring[]): Ring[] =>
    ringsIn(operate(pathsOf(subject), pathsOf(clip), FillRule.NonZero));

/** How far a rounded end may fall short of a true arc, in cells. */
const ARC_SLACK = 0.01;

/** All that lies within some distance of a line. A loop leaves a hole. */
export const thickened = (line: readonly Point[], by: number): Ring[] =>
  ringsIn(
    inflatePaths(pathsOf([line]), by * SCALE, JoinType.Round, EndType.Round, 2, ARC_SLACK * SCALE),
  );

export const merged = operation(union);
export const common = operation(intersect);
export const without = operation(difference);
