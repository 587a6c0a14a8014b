import { chunkAt, chunkNumber, withChunks } from '../chunks.ts';
import { boxAround, type Size } from '../geometry/boxes.ts';
import { clamp, type Point } from '../geometry/points.ts';
import { edgesOf, type Ring } from '../geometry/shapes.ts';
import { GRAIN, packRows, rowsCover, rowsOf, SPAN, type Mask, type Rows } from './mask.ts';

/** A mask in the making. */
export class Raster {
  readonly chunks = new Map<number, Rows>();
  #lastChunk = -1;
  #lastRows: Rows | undefined;

  rowsAt(chunk: number): Rows {
    let rows = chunk === this.#lastChunk ? this.#lastRows : this.chunks.get(chunk);
    if (!rows) this.chunks.set(chunk, (rows = new Uint32Array(SPAN)));
    this.#lastChunk = chunk;
    return (this.#lastRows = rows);
  }

  /** By grains, which must be on the map. */
  mark(column: number, row: number): void {
    const rows = this.rowsAt(chunkNumber(Math.floor(column / SPAN), Math.floor(row / SPAN)));
    rows[row % SPAN] = (rows[row % SPAN] ?? 0) | (1 << (column % SPAN));
  }

  /** Marks a row from one column up to another. */
  fill(row: number, from: number, to: number): void {
    for (let left = from - (from % SPAN); left < to && from < to; left += SPAN) {
      const rows = this.rowsAt(chunkNumber(left / SPAN, Math.floor(row / SPAN)));
      const bits = (-1 << Math.max(from - left, 0)) & (-1 >>> Math.max(left + SPAN - to, 0));
      rows[row % SPAN] = (rows[row % SPAN] ?? 0) | bits;
    }
  }

  covers(point: Point): boolean {
    const rows = this.chunks.get(chunkAt(point));
    return rows !== undefined && rowsCover(rows, point);
  }

  liesWithin(mask: Mask): boolean {
    for (const [chunk, rows] of this.chunks) {
      const outer = rowsOf(mask[chunk]);
      for (let row = 0; row < SPAN; row++) if ((rows[row] ?? 0) & ~(outer[row] ?? 0)) return false;
    }
    return true;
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
  const [raster, columns] = [new Raster(), Math.ceil(width * GRAIN)];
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
        clamp(Math.round((x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) * GRAIN), 0, columns),
      )
      .sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2)
      raster.fill(row, crossings[pair] ?? 0, crossings[pair + 1] ?? 0);
  }
  return raster.packed();
}
