import {
  chunksIn,
  isOnFloor,
  type Box,
  type Layout,
  type Point,
  type Ring,
  type Segment,
} from '@dodeca/maps';
import { cached } from '@dodeca/protocol';
import type { Pen } from '../pen.ts';

/** The ground of a layout that lies in or near an area. */
export interface Terrain {
  floor: Ring[];
  /** With the floor on their positive side. */
  walls: Segment[];
  water: Ring[];
  isFloor(point: Point): boolean;
}

export const isNear = ([x1, y1, x2, y2]: Segment, area: Box): boolean =>
  Math.max(x1, x2) >= area.left &&
  Math.min(x1, x2) <= area.right &&
  Math.max(y1, y2) >= area.top &&
  Math.min(y1, y2) <= area.bottom;

/** Listing thousands anew for each tile would take longer than painting it. */
const listed = cached((walls: Layout['walls']) => Object.values(walls));

export const wallsNear = ({ walls }: Layout, area: Box): Segment[] =>
  listed(walls).filter((wall) => isNear(wall, area));

export function terrainIn(layout: Layout, area: Box): Terrain {
  // A sketch has the same ground in every chunk.
  const grounds = [...new Set(chunksIn(area).flatMap((chunk) => layout.ground[chunk] ?? []))];
  return {
    floor: grounds.flatMap(({ floor }) => floor),
    walls: grounds.flatMap(({ walls }) => walls).filter((wall) => isNear(wall, area)),
    water: grounds.flatMap(({ water }) => water),
    isFloor: (point) => isOnFloor(layout, point),
  };
}

/** One path, so that chunks meet with no seam. */
export function outlineOf(rings: readonly Ring[]): Path2D {
  const outline = new Path2D();
  for (const ring of rings) {
    ring.forEach(([x, y], index) => (index === 0 ? outline.moveTo(x, y) : outline.lineTo(x, y)));
    outline.closePath();
  }
  return outline;
}

export const traceSegments = (pen: Pen, lines: readonly Segment[]): void => {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
};
