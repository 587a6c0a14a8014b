// A drawn map as SVG paths, in strips, small enough to list many.
import { chunkAt } from './chunks.ts';
import type { Point } from './geometry/points.ts';
import { encloses, type Ring } from './geometry/shapes.ts';
import { cellCentre } from './grid.ts';
import { runsBy } from './journey.ts';
import { isOnFloor, type Layout } from './layout.ts';

const MOST_ROWS = 72;

function stripsWhere({ width, height }: Layout, isOn: (point: Point) => boolean): string {
  const step = Math.ceil(Math.max(width, height) / MOST_ROWS);
  let path = '';
  for (let y = 0; y < height; y += step) {
    let run = 0;
    for (let x = 0; x < width + step; x += step) {
      if (x < width && isOn(cellCentre([x, y]))) run += step;
      else if (run > 0) [path, run] = [`${path}M${x} ${y}h-${run}v${step}h${run}z`, 0];
    }
  }
  return path;
}

export const silhouetteOf = (layout: Layout): string =>
  stripsWhere(layout, (point) => isOnFloor(layout, point));

/** From the bottom layer to the top. */
const SCENERY = ['hills', 'trees', 'water', 'road', 'paving', 'houses'] as const;

export type Scenery = [kind: (typeof SCENERY)[number], path: string][];

/** What lies on the grass outdoors. */
export const sceneryOf = (layout: Layout): Scenery =>
  SCENERY.map((kind): Scenery[number] => [
    kind,
    stripsWhere(layout, (point) =>
      (kind === 'road' || kind === 'water') && layout.region
        ? runsBy(layout, kind, point)
        : (kind === 'houses' ? anyEncloses : encloses)(
            layout.ground[chunkAt(point)]?.[kind] ?? [],
            point,
          ),
    ),
  ]).filter(([, path]) => path);

/** Houses may overlap, and neither is then a hole in the other. */
const anyEncloses = (rings: readonly Ring[], point: Point): boolean =>
  rings.some((ring) => encloses([ring], point));
