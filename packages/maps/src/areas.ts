// Circles, cones and lines that are laid on a map, and the tokens that they catch.
import { cellCentre } from './grid.ts';
import type { Layout } from './layout.ts';
import { meets } from './lines.ts';
import { cellsUnder } from './placing.ts';
import { offset, type Point, straightDistance } from './points.ts';
import { circle, onCircle, type Ring, ringOf } from './shapes.ts';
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

const reachOf = ({ size, girth = 1 }: LaidArea): number => size + girth / 2;

const bearingOf = ({ from, towards }: LaidArea): number =>
  Math.atan2(towards[1] - from[1], towards[0] - from[0]);

/** To be drawn. */
export function outlineOf(area: LaidArea): Ring {
  const [{ shape, from }, reach, bearing] = [area, reachOf(area), bearingOf(area)];
  if (shape === 'circle') return ringOf(circle(from, reach));
  if (shape === 'cone') {
    const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
      onCircle(from, reach, bearing + HALF_CONE * ((2 * step) / ARC_STEPS - 1)),
    );
    return [from, ...arc];
  }
  const tip = onCircle(from, reach, bearing);
  const beside = (end: Point, side: number): Point =>
    onCircle(end, HALF_LINE, bearing + (side * Math.PI) / 2);
  return [beside(from, -1), beside(tip, -1), beside(tip, 1), beside(from, 1)];
}

function isUnder(area: LaidArea, place: Point): boolean {
  const [{ shape, from }, reach, bearing] = [area, reachOf(area) + HAIR, bearingOf(area)];
  if (shape === 'circle') return straightDistance(from, place) <= reach;
  const [x, y] = offset(place, from, -1);
  const ahead = x * Math.cos(bearing) + y * Math.sin(bearing);
  const aside = Math.abs(y * Math.cos(bearing) - x * Math.sin(bearing)) - HAIR;
  return shape === 'cone'
    ? aside <= ahead * Math.tan(HALF_CONE) && straightDistance(from, place) <= reach
    : aside <= HALF_LINE && ahead >= -HAIR && ahead <= reach;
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
      isUnder(area, place) &&
      !barriersOf(layout).stop('sight', area.from, place) &&
      !isParted(place),
  );
}
