// The walls that follow from where the floor ends.
import { CHUNK, chunkAt } from '../chunks.ts';
import { along, endsOf, lengthOf, lineOf, normalOf, type Segment } from '../geometry/lines.ts';
import { offset, type Point } from '../geometry/points.ts';
import { edgesOf, type Ring } from '../geometry/shapes.ts';

/** Rounding can leave two chunks this far at odds on where a slanting wall crosses between them. */
export const SEAM = 0.005;

/** The parts of an edge along a chunk's border that have no floor across from them. */
function unmatched(edge: Segment, across: Ring[]): Segment[] {
  const [axis, other] = edge[0] === edge[2] ? ([1, 0] as const) : ([0, 1] as const);
  const [from, to] = endsOf(edge);
  const share = (point: Point): number => (point[axis] - from[axis]) / (to[axis] - from[axis]);
  const open = across
    .flatMap(edgesOf)
    .map(endsOf)
    .filter((ends) => ends.every((end) => end[other] === from[other]))
    .map(([a, b]) => [Math.min(share(a), share(b)), Math.max(share(a), share(b))] as const)
    .sort((a, b) => a[0] - b[0]);
  const walls: Segment[] = [];
  let reached = 0;
  for (const [start, end] of [...open, [1, 1] as const]) {
    if (Math.min(start, 1) > reached)
      walls.push(lineOf(along(edge, reached), along(edge, Math.min(start, 1))));
    reached = Math.max(reached, end);
  }
  return walls.filter((wall) => lengthOf(wall) > SEAM);
}

export function wallsOf(chunk: number, floorOf: (chunk: number) => Ring[]): Segment[] {
  return floorOf(chunk)
    .flatMap(edgesOf)
    .flatMap((edge) => {
      const onBorder =
        (edge[0] === edge[2] && edge[0] % CHUNK === 0) ||
        (edge[1] === edge[3] && edge[1] % CHUNK === 0);
      return onBorder
        ? unmatched(edge, floorOf(chunkAt(offset(along(edge, 0.5), normalOf(edge), -1))))
        : [edge];
    });
}
