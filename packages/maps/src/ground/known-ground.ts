import { grown } from '../boxes.ts';
import { boxOfChunk, chunkAt, chunksAround } from '../chunks.ts';
import type { Ground, Layout } from '../layout.ts';
import {
  along,
  clipLine,
  endsOf,
  joined,
  lengthened,
  lengthOf,
  lineOf,
  normalOf,
  rightwards,
  type Segment,
} from '../lines.ts';
import { offset, type Point } from '../points.ts';
import { edgesOf, polygon, ringOf, ringOfBox, type Ring } from '../shapes.ts';
import { barriersOf } from '../sight/barriers.ts';
import { boxesOf, covers, GRAIN, rowsCover, widened, type Mask } from '../sight/mask.ts';
import { common, without } from './clip.ts';

// As much of a drawn dungeon as explored ground gives away.

export interface KnownGround {
  ground: Ground;
  /** Thin walls, and secret doors that pass for them, with explored ground on both sides. */
  partitions: Segment[];
}

/** Far enough from a line to be in a grain that lies wholly to one side. */
const BESIDE = 0.2;
/** Deeper than the grain by which the floor outruns the fog. */
const BACKING = 0.37;

/** Which of a line's two sides have explored ground beside them. */
function sidesSeen(line: Segment, explored: Mask): number[] {
  const seenAt = (probe: Segment, distance: number): number[] => {
    const steps = Math.ceil(lengthOf(probe) * GRAIN * 2);
    const places = Array.from({ length: steps }, (_, step) => along(probe, (step + 0.5) / steps));
    return [1, -1].filter((side) =>
      places.some((at) => covers(explored, offset(at, normalOf(line), side * distance))),
    );
  };
  const near = seenAt(line, BESIDE);
  if (near.length > 0) return near;
  // A backing on the side that is being explored would notch the floor there.
  const wider = lengthened(line, 2 * BACKING);
  return [...new Set([0, 1, 2].flatMap((grains) => seenAt(wider, BESIDE + grains / GRAIN)))];
}

function backing(line: Segment, side: number): Ring {
  const [from, to] = endsOf(line);
  const back = (end: Point): Point => offset(end, normalOf(line), side * BACKING);
  return ringOf(polygon(from, to, back(to), back(from)));
}

/** The stretches of a line that run by these grains, on its positive side. */
function stretches(line: Segment, isNear: (point: Point) => boolean): Segment[] {
  const cuts = [0, 1];
  for (const axis of [0, 1] as const) {
    const [from, to] = endsOf(line).map((end) => end[axis] * GRAIN) as [number, number];
    for (let grain = Math.floor(Math.min(from, to)) + 1; grain < Math.max(from, to); grain++)
      cuts.push((grain - from) / (to - from));
  }
  cuts.sort((a, b) => a - b);
  const runs: [number, number][] = [];
  cuts.slice(1).forEach((end, index) => {
    const [start = 0, last] = [cuts[index], runs.at(-1)];
    if (!isNear(offset(along(line, (start + end) / 2), normalOf(line), 0.01))) return;
    if (last?.[1] === start) last[1] = end;
    else runs.push([start, end]);
  });
  return runs
    .map(([start, end]) => lineOf(along(line, start), along(line, end)))
    .filter((part) => lengthOf(part) > 0);
}

/**
 * The floor reaches one grain past the fog, or it would stop short of slanting walls. So that this
 * tells nothing of what is behind a shut door, the unseen side of each is first filled with rock.
 */
export function knownGround(layout: Layout, explored: Mask, chunk: number): KnownGround | null {
  const box = boxOfChunk(chunk);
  const near = widened(explored, chunk);
  if (!layout.ground[chunk] || near.every((row) => row === 0)) return null;

  const screens = joined(barriersOf(layout).screensIn(grown(box, 1)).map(rightwards)).flatMap(
    (line) => {
      const part = clipLine(line, grown(box, 2));
      return part ? { line: part, seen: sidesSeen(part, explored) } : [];
    },
  );
  const backings = screens.flatMap(({ line, seen }) =>
    [1, -1].filter((side) => !seen.includes(side)).map((side) => backing(line, side)),
  );
  const around = common(
    chunksAround(chunk).flatMap((each) => layout.ground[each]?.floor ?? []),
    [ringOfBox(grown(box, 0.5))],
  );
  const sealed = without(around, backings);
  const floor = common(sealed, boxesOf(near, chunk).map(ringOfBox));
  if (floor.length === 0) return null;

  const isNear = (point: Point): boolean => chunkAt(point) === chunk && rowsCover(near, point);
  const shown = (lines: Segment[]): Segment[] =>
    joined(
      lines.flatMap((line) => {
        const part = clipLine(line, box);
        return part ? stretches(part, isNear) : [];
      }),
    );
  const twoSided = joined(
    barriersOf(layout).screensIn(grown(box, 1), 'walls').map(rightwards),
  ).filter((line) => {
    const part = clipLine(line, grown(box, 2));
    return part && sidesSeen(part, explored).length === 2;
  });
  return {
    ground: {
      floor,
      walls: shown(sealed.flatMap(edgesOf)),
      water: common(layout.ground[chunk].water, floor),
    },
    partitions: shown(twoSided),
  };
}
