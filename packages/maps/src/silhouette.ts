import { cellCentre } from './grid.ts';
import { isOnFloor, type Layout } from './layout.ts';

const MOST_ROWS = 72;

/** A drawn dungeon's floor as an SVG path, in strips, small enough to list many. */
export function silhouetteOf(layout: Layout): string {
  const step = Math.ceil(Math.max(layout.width, layout.height) / MOST_ROWS);
  let path = '';
  for (let y = 0; y < layout.height; y += step) {
    let run = 0;
    for (let x = 0; x < layout.width + step; x += step) {
      if (x < layout.width && isOnFloor(layout, cellCentre([x, y]))) run += step;
      else if (run > 0) [path, run] = [`${path}M${x} ${y}h-${run}v${step}h${run}z`, 0];
    }
  }
  return path;
}
