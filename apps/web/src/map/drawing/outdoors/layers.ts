import {
  type Box,
  chunkAt,
  chunksIn,
  type Cover,
  encloses,
  grown,
  type Layout,
  type Point,
  type Ring,
  squaresIn,
} from '@dodeca/maps';
import { type Scatter, scatterAt } from '../dungeon/scatter.ts';
import type { Pen } from '../pen.ts';

export type Layer = Cover | 'water';

/** One tile's worth of a map outdoors. */
export interface Plot {
  pen: Pen;
  layout: Layout;
  area: Box;
  /** Small things would be more than a blur. */
  detailed: boolean;
}

/** No crown or bank reaches further from its outline. */
const OVERHANG = 1.5;

export const ringsIn = ({ layout, area }: Plot, layer: Layer): Ring[] =>
  chunksIn(grown(area, OVERHANG)).flatMap((chunk) => layout.ground[chunk]?.[layer] ?? []);

export const liesOn = ({ layout }: Plot, layer: Layer, at: Point): boolean =>
  encloses(layout.ground[chunkAt(at)]?.[layer] ?? [], at);

export interface Spot {
  at: Point;
  scatter: Scatter;
}

/** Several tries in each square, so that a single dab of the brush grows something. */
const TRIES = 3;

/** Places about `step` apart, from the back to the front. They go by the map alone, so tiles agree. */
export function spotsIn(
  { area }: Plot,
  step: number,
  suits: (at: Point) => boolean,
  reach = 1,
): Spot[] {
  return [...squaresIn(grown(area, reach), step)]
    .flatMap((square): Spot[] => {
      const scatter = scatterAt(square, 'growth');
      const at = Array.from({ length: TRIES }, (): Point => [
        (square[0] + scatter(0.15, 0.85)) * step,
        (square[1] + scatter(0.15, 0.85)) * step,
      ]).find(suits);
      return at ? [{ at, scatter }] : [];
    })
    .sort((a, b) => a.at[1] - b.at[1]);
}

export const oneOf = (colors: string[], scatter: Scatter): string =>
  colors[Math.floor(scatter(0, colors.length))] ?? '';

/** Outlines come in chunks, so what fills them afterwards has to cover the rims that are only seams. */
export function paintRims(
  pen: Pen,
  outline: Path2D,
  ...rims: [color: string, width: number][]
): void {
  pen.setLineDash([]);
  for (const [strokeStyle, lineWidth] of rims)
    Object.assign(pen, { strokeStyle, lineWidth }).stroke(outline);
}

/** Fills an outline, and paints more within it. */
export function paintWithin(pen: Pen, outline: Path2D, color: string, paint?: () => void): void {
  pen.fillStyle = color;
  pen.fill(outline);
  if (!paint) return;
  pen.save();
  pen.clip(outline);
  paint();
  pen.restore();
}
