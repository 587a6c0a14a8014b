import { boxOfChunk, CHUNK, chunkAt, chunksOf, type Chunked } from '../chunks.ts';
import { boxAround, type Box } from '../geometry/boxes.ts';
import type { Point } from '../geometry/points.ts';
import { ringOfBox } from '../geometry/shapes.ts';

// Ground that is seen or explored, in grains of a quarter of a cell. A grain counts if its centre does.

export const GRAIN = 4;

/** Grains to a chunk's side, which is also the bits in one of its rows. */
export const SPAN = CHUNK * GRAIN;

export type Rows = Uint32Array;

/** Each chunk's rows in base 36, with a run of equal rows as "row*count". An empty chunk is left out. */
export type Mask = Chunked<string>;

export function packRows(rows: Rows): string | null {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < SPAN; start = end++) {
    while (end < SPAN && rows[end] === rows[start]) end++;
    runs.push((rows[start] ?? 0).toString(36) + (end - start > 1 ? `*${end - start}` : ''));
  }
  return runs.length === 1 && rows[0] === 0 ? null : runs.join('.');
}

const MOST_KEPT = 5000;
const unpacked = new Map<string, Rows>();

/** The rows are shared, and must not be changed. */
export function rowsOf(packed = ''): Rows {
  let rows = unpacked.get(packed);
  if (rows) return rows;
  rows = new Uint32Array(SPAN);
  let row = 0;
  for (const run of packed ? packed.split('.') : []) {
    const [bits = '0', count = '1'] = run.split('*');
    rows.fill(Number.parseInt(bits, 36), row, (row += Number(count)));
  }
  if (unpacked.size >= MOST_KEPT) unpacked.clear();
  unpacked.set(packed, rows);
  return rows;
}

/** For a point that is known to lie in the chunk of these rows. */
export const rowsCover = (rows: Rows, [x, y]: Point): boolean =>
  (((rows[Math.floor(y * GRAIN) % SPAN] ?? 0) >>> (Math.floor(x * GRAIN) % SPAN)) & 1) === 1;

export function covers(mask: Mask, point: Point): boolean {
  const packed = mask[chunkAt(point)];
  return packed !== undefined && rowsCover(rowsOf(packed), point);
}

/** A chunk's rows with one grain more on every side, from its neighbours too. */
export function widened(mask: Mask, chunk: number): Rows {
  const { left, top } = boxOfChunk(chunk);
  const spread = (row: number): number => {
    const bitsAt = (x: number): number =>
      rowsOf(mask[chunkAt([x, top + row / GRAIN])])[(row + SPAN) % SPAN] ?? 0;
    const own = bitsAt(left);
    return (
      own |
      (own << 1) |
      (own >>> 1) |
      (bitsAt(left - 1) >>> (SPAN - 1)) |
      (bitsAt(left + CHUNK) << (SPAN - 1))
    );
  };
  const wide = Array.from({ length: SPAN + 2 }, (_, row) => spread(row - 1));
  return Uint32Array.from(
    { length: SPAN },
    (_, row) => (wide[row] ?? 0) | (wide[row + 1] ?? 0) | (wide[row + 2] ?? 0),
  );
}

/** A chunk's grains as boxes, in cells. */
export function boxesOf(rows: Rows, chunk: number): Box[] {
  const { left, top } = boxOfChunk(chunk);
  const boxes: Box[] = [];
  for (let first = 0, last = 1; first < SPAN; first = last++) {
    while (last < SPAN && rows[last] === rows[first]) last++;
    const bits = (rows[first] ?? 0).toString(2).padStart(SPAN, '0');
    for (const { index, 0: run } of bits.matchAll(/1+/g)) {
      const right = left + (SPAN - index) / GRAIN;
      boxes.push({
        left: right - run.length / GRAIN,
        right,
        top: top + first / GRAIN,
        bottom: top + last / GRAIN,
      });
    }
  }
  return boxes;
}

/** The chunks that adding or taking away some grains changes, as they then are. */
export function maskChanges(mask: Mask, grains: Mask, adding: boolean): Chunked<string | null> {
  const changes: Record<number, string | null> = {};
  for (const chunk of chunksOf(grains)) {
    const [old, more] = [rowsOf(mask[chunk]), rowsOf(grains[chunk])];
    const rows = old.map((bits, row) =>
      adding ? bits | (more[row] ?? 0) : bits & ~(more[row] ?? 0),
    );
    if (rows.some((bits, row) => bits !== old[row])) changes[chunk] = packRows(rows);
  }
  return changes;
}

/** Around the grains of a chunk in which two masks differ. */
export function boxOfChange(before: Mask, after: Mask, chunk: number): Box {
  const [old, now] = [rowsOf(before[chunk]), rowsOf(after[chunk])];
  const changed = boxesOf(
    now.map((bits, row) => bits ^ (old[row] ?? 0)),
    chunk,
  );
  return boxAround(changed.flatMap(ringOfBox));
}
