import { boxAround, type Size } from '../boxes.ts';
import { chunkNumber, withChunks } from '../chunks.ts';
import { clamp } from '../points.ts';
import { edgesOf, type Ring } from '../shapes.ts';
import { GRAIN, packRows, SPAN, type Mask, type Rows } from './mask.ts';

/** A mask in the making. */
export class Raster {
  readonly chunks = new Map<number, Rows>();
  #last = { chunk: -1, rows: new Uint32Array(SPAN) as Rows };

  rowsAt(chunk: number): Rows {
    if (chunk === this.#last.chunk) return this.#last.rows;
    const rows = this.chunks.get(chunk) ?? new Uint32Array(SPAN);
    this.chunks.set(chunk, rows);
    this.#last = { chunk, rows };
    return rows;
  }

  /** By grains, which must be on the map. */
  mark(column: number, row: number): void {
    const rows = this.rowsAt(chunkNumber(Math.floor(column / SPAN), Math.floor(row / SPAN)));
    rows[row % SPAN] = (rows[row % SPAN] ?? 0) | (1 << (column % SPAN));
  }

  /** With `only`, no more of the other than those rows let through. */
  add(other: Raster, only?: (chunk: number) => Rows): this {
    for (const [chunk, more] of other.chunks) {
      const [rows, through] = [this.rowsAt(chunk), only?.(chunk)];
      for (let row = 0; row < SPAN; row++)
        rows[row] = (rows[row] ?? 0) | ((more[row] ?? 0) & (through?.[row] ?? -1));
    }
    return this;
  }

  packed(): Mask {
    return withChunks(
      {},
      Object.fromEntries(Array.from(this.chunks, ([chunk, rows]) => [chunk, packRows(rows)])),
    );
  }
}

/** The grains of a map that lie within an outline. */
export function grainsWithin({ width, height }: Size, ring: Ring): Mask {
  const raster = new Raster();
  const [edges, { top, bottom }] = [edgesOf(ring), boxAround(ring)];
  for (
    let row = Math.max(0, Math.floor(top * GRAIN));
    row < Math.min(height, bottom) * GRAIN;
    row++
  ) {
    const y = (row + 0.5) / GRAIN;
    const crossings = edges
      .filter(([, y1, , y2]) => y1 > y !== y2 > y)
      .map(([x1, y1, x2, y2]) =>
        clamp(Math.round((x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) * GRAIN), 0, width * GRAIN),
      )
      .sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      for (let column = crossings[pair] ?? 0; column < (crossings[pair + 1] ?? 0); column++)
        raster.mark(column, row);
    }
  }
  return raster.packed();
}
