import { grown, squaresIn, type Box } from './geometry/boxes.ts';
import { clamp, type Point } from './geometry/points.ts';

// Ground and fog are kept in squares of cells, so that a change costs what it touches.

export const CHUNK = 8;

/** Chunks to a row. It is fixed, so that their numbers outlast a change of the map's size. */
const ROW = 64;

export type Chunked<Value> = Readonly<Record<number, Value>>;

export const chunkNumber = (column: number, row: number): number =>
  column < 0 || row < 0 || column >= ROW ? -1 : row * ROW + column;

export const chunkAt = ([x, y]: Point): number =>
  chunkNumber(Math.floor(x / CHUNK), Math.floor(y / CHUNK));

export function boxOfChunk(chunk: number): Box {
  const [left, top] = [(chunk % ROW) * CHUNK, Math.floor(chunk / ROW) * CHUNK];
  return { left, top, right: left + CHUNK, bottom: top + CHUNK };
}

export const chunksIn = ({ left, top, right, bottom }: Box): number[] => {
  const within = (value: number): number => clamp(value, 0, ROW * CHUNK);
  const box = {
    left: within(left),
    top: within(top),
    right: within(right),
    bottom: within(bottom),
  };
  return Array.from(squaresIn(box, CHUNK), ([column, row]) => chunkNumber(column, row));
};

/** With the chunk itself. */
export const chunksAround = (chunk: number): number[] => chunksIn(grown(boxOfChunk(chunk), 1));

export const chunksOf = (record: Chunked<unknown>): number[] => Object.keys(record).map(Number);

export const changedChunks = <Value>(before: Chunked<Value>, after: Chunked<Value>): number[] =>
  before === after
    ? []
    : [
        ...chunksOf(after).filter((chunk) => before[chunk] !== after[chunk]),
        ...chunksOf(before).filter((chunk) => !(chunk in after)),
      ];

/** With null, a chunk goes. */
export function withChunks<Value>(
  record: Chunked<Value>,
  changes: Chunked<Value | null>,
): Chunked<Value> {
  const all = Object.entries({ ...record, ...changes });
  return Object.fromEntries(all.filter((entry): entry is [string, Value] => entry[1] !== null));
}
