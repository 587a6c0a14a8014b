// Circles, cones and lines that are laid on a map, and the tokens that they catch.
import { meets } from './geometry/lines.ts';
import { offset, type Point } from './geometry/points.ts';
import { circle, onCircle, type Ring, ringOf } from './geometry/shapes.ts';
import { cellCentre } from './grid.ts';
import type { Layout } from './layout.ts';
import { cellsUnder } from './placing.ts';
import { type Diagonals, diagonalsOf, lengthBy, type Measures } from './scale.ts';
import { barriersOf } from './sight/barriers.ts';

export const AREA_SHAPES = ['circle', 'cone', 'line'] as const;

/** Its size is a radius or a length, in cells beyond the one that it starts in. */
export interface Area {
  shape: (typeof AREA_SHAPES)[number];
  size: number;
}

export interface LaidArea extends Area {
  /** A circle's centre, or where a cone or a line starts. */
  from: Point;
  /** Any place that a cone or a line points at. */
  towards: Point;
  /** The size of the token that it starts from, and from whose edge it is measured. */
  girth?: number;
}

/** A cone is a quarter of a circle, and a line is one cell wide. */
const [HALF_CONE, HALF_LINE] = [Math.PI / 4, 0.5];
/** Places are kept to a thousandth of a cell, and one on the very edge is inside. */
const HAIR = 0.002;
const ARC_STEPS = 16;

const EIGHTH = Math.PI / 4;

/**
 * It reaches to the far side of its last cell. As the crow flies it has its true size, and in turn
 * it has to clear the half that an odd diagonal leaves over.
 */
const MARGINS: Record<Diagonals, number> = { one: 0, two: 0, alternate: 0.25, straight: -0.5 };

const reachOf = ({ size, girth = 1 }: LaidArea, rule?: Diagonals): number =>
  size + girth / 2 + (rule ? MARGINS[rule] : 0);

/** How far it reaches on the map in one direction. */
const reachTowards = (area: LaidArea, bearing: number, rule?: Diagonals): number =>
  reachOf(area, rule) / lengthBy(rule ?? 'straight', onCircle([0, 0], 1, bearing));

const bearingOf = ({ from, towards }: LaidArea): number =>
  Math.atan2(towards[1] - from[1], towards[0] - from[0]);

/** To be drawn. Where diagonals are counted in steps, a circle is a square, an octagon or a diamond. */
export function outlineOf(area: LaidArea, measures: Measures): Ring {
  const [{ shape, from }, bearing, rule] = [area, bearingOf(area), diagonalsOf(measures)];
  const rim = (angle: number): Point => onCircle(from, reachTowards(area, angle, rule), angle);
  const isRound = rule === undefined || rule === 'straight';
  if (shape === 'circle')
    return isRound
      ? ringOf(circle(from, reachOf(area, rule)))
      : Array.from({ length: 8 }, (_, corner) => rim(corner * EIGHTH));
  if (shape === 'cone') {
    const [first, last] = [bearing - HALF_CONE, bearing + HALF_CONE];
    const within = isRound
      ? Array.from(
          { length: ARC_STEPS - 1 },
          (_, step) => first + (2 * HALF_CONE * (step + 1)) / ARC_STEPS,
        )
      : [0, 1].map((corner) => (Math.ceil(first / EIGHTH) + corner) * EIGHTH);
    return [from, ...[first, ...within, last].map(rim)];
  }
  const tip = rim(bearing);
  const beside = (end: Point, side: number): Point =>
    onCircle(end, HALF_LINE, bearing + (side * Math.PI) / 2);
  return [beside(from, -1), beside(tip, -1), beside(tip, 1), beside(from, 1)];
}

function isUnder(area: LaidArea, place: Point, rule?: Diagonals): boolean {
  const [{ shape, from }, bearing] = [area, bearingOf(area)];
  const [x, y] = offset(place, from, -1);
  const isInReach = lengthBy(rule ?? 'straight', [x, y]) <= reachOf(area, rule) + HAIR;
  if (shape === 'circle') return isInReach;
  const ahead = x * Math.cos(bearing) + y * Math.sin(bearing);
  const aside = Math.abs(y * Math.cos(bearing) - x * Math.sin(bearing)) - HAIR;
  if (shape === 'cone') return aside <= ahead * Math.tan(HALF_CONE) && isInReach;
  const isShortOfTip = rule ? isInReach : ahead <= reachOf(area) + HAIR;
  return aside <= HALF_LINE && ahead >= -HAIR && isShortOfTip;
}

/** The middles of the cells that a token covers. Off squares, a large one is taken to be round. */
function bodyOf(layout: Layout, at: Point, size: number): Point[] {
  if (layout.grid === 'square' || size <= 1) return cellsUnder(layout, at, size).map(cellCentre);
  return [cellCentre(at), ...ringOf(circle(cellCentre(at), (size - 1) / 2))];
}

/** Whether some of a token is under the area, with no wall or shut door between that and its start. */
export function catches(layout: Layout, area: LaidArea, at: Point, size: number): boolean {
  // A player is sent thin walls as part of the ground.
  const isParted = (place: Point): boolean =>
    Object.values(layout.ground).some(({ partitions = [] }) =>
      partitions.some((wall) => meets(wall, area.from, place)),
    );
  return bodyOf(layout, at, size).some(
    (place) =>
      isUnder(area, place, diagonalsOf(layout)) &&
      !barriersOf(layout).stop('sight', area.from, place) &&
      !isParted(place),
  );
}
