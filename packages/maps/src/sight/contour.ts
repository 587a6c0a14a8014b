import { boxOfChunk } from '../chunks.ts';
import { numbersIn, packNumbers } from '../packing.ts';
import { GRAIN, SPAN, type Mask } from './mask.ts';
import { Raster } from './raster.ts';

/**
 * What one eye sees, as it is sent: for each row of grains, the columns at which sight begins and ends.
 * Most of them are within a grain of one in the row above, so only the differences are written.
 */
export type Contour = string;

/** Row by row, from the top of the first chunk with a grain. An empty one would tell of unlit ground. */
function edgesOf({ chunks }: Raster): { top: number; rows: (number[] | undefined)[] } {
  const rows: number[][] = [];
  let top: number | undefined;
  for (const [chunk, grains] of [...chunks].sort(([a], [b]) => a - b)) {
    const box = boxOfChunk(chunk);
    const left = box.left * GRAIN;
    for (let row = 0; row < SPAN; row++) {
      const bits = grains[row] ?? 0;
      if (bits === 0) continue;
      top ??= box.top * GRAIN;
      const edges = (rows[box.top * GRAIN + row - top] ??= []);
      const goesOn = edges.at(-1) === left;
      if (goesOn) edges.pop();
      for (let flips = bits ^ ((bits << 1) | Number(goesOn)); flips !== 0; flips &= flips - 1)
        edges.push(left + 31 - Math.clz32(flips & -flips));
      if (edges.length % 2 === 1) edges.push(left + SPAN);
    }
  }
  return { top: top ?? 0, rows };
}

/** Where the next edge of a row is likely to be. */
const expected = (above: number[], edges: number[], index: number, count: number): number =>
  (count === above.length ? above[index] : (edges[index - 1] ?? above[0])) ?? 0;

export function contourOf(raster: Raster): Contour {
  const { top, rows } = edgesOf(raster);
  const numbers = [top, rows.length];
  let above: number[] = [];
  for (const row of rows) {
    const edges = row ?? [];
    numbers.push((edges.length - above.length) / 2);
    for (let edge = 0; edge < edges.length; edge++)
      numbers.push((edges[edge] ?? 0) - expected(above, edges, edge, edges.length));
    above = edges;
  }
  return packNumbers(numbers);
}

/** All that lies within any of these. */
export function maskOf(contours: Contour[]): Mask {
  const raster = new Raster();
  for (const next of contours.map(numbersIn)) {
    const [top, height] = [next(), next()];
    let above: number[] = [];
    for (let row = top; row < top + height; row++) {
      const [count, edges] = [above.length + 2 * next(), [] as number[]];
      while (edges.length < count) edges.push(expected(above, edges, edges.length, count) + next());
      for (let edge = 0; edge < count; edge += 2)
        raster.fill(row, edges[edge] ?? 0, edges[edge + 1] ?? 0);
      above = edges;
    }
  }
  return raster.packed();
}
