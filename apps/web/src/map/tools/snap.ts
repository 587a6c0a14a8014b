import { boxAround, cellAt, type Box, type Point, type Segment } from '@dodeca/maps';
import type { Mark } from '../drawing/marks/marks.ts';
import type { Stroke } from '../drawing/tool.ts';

const nearestCorner = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

export const cornerAt = (at: Point, { free }: Stroke): Point => (free ? at : nearestCorner(at));

/** The whole cells that a drag passes over, corner to corner. */
export function cellsOf({ from, to, free, isTap }: Stroke): Box {
  if (free && !isTap) return boxAround([from, to]);
  const { left, top, right, bottom } = boxAround([cellAt(from), cellAt(to)]);
  return { left, top, right: right + 1, bottom: bottom + 1 };
}

/** The side of a cell that a place is nearest to. */
export function edgeAt(at: Point): Segment {
  const [[x, y], [left, top]] = [nearestCorner(at), cellAt(at)];
  return Math.abs(at[0] - x) < Math.abs(at[1] - y) ? [x, top, x, top + 1] : [left, y, left + 1, y];
}

export const boxMark = (
  { left, top, right, bottom }: Box,
  ink: Mark['ink'] = 'gold',
  caption?: string,
): Mark => ({
  form: 'box',
  points: [
    [left, bottom],
    [right, top],
  ],
  ink,
  wash: true,
  caption,
});
