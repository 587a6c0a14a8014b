import { boxOfChunk, chunkAt, chunksAround } from '../chunks.ts';
import { grown } from '../geometry/boxes.ts';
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
} from '../geometry/lines.ts';
import { between, offset, type Point } from '../geometry/points.ts';
import { edgesOf, polygon, ringOf, ringOfBox, type Ring } from '../geometry/shapes.ts';
import { COVERS, type Ground, isOnFloor, type Layout } from '../layout.ts';
import { barriersOf, type Barriers } from '../sight/barriers.ts';
import { boxesOf, covers, GRAIN, rowsCover, widened, type Mask } from '../sight/mask.ts';
import { common, thickened, without } from './clip.ts';
import { packGround } from './packed-ground.ts';

// As much of a drawn map as explored ground gives away.

/** Far enough from a line to be in a grain that lies wholly to one side. */
const BESIDE = 0.2;
/** Deeper than the grain by which the floor outruns the fog. */
const BACKING = 0.37;

/** Floor this near to a house touches it. */
const EAVES = 0.02;

/** No grain further from a chunk than this bears on what is known of it. */
export const GROUND_REACH = 3.5;

/** Whether there is explored ground at some distance to one side of a line, or as far beyond its ends. */
function isSeenAt(line: Segment, explored: Mask, distance: number, beyond: number): boolean {
  const length = lengthOf(line);
  const [dx, dy] = [(line[2] - line[0]) / length, (line[3] - line[1]) / length];
  const steps = Math.ceil((length + 2 * beyond) * GRAIN * 2);
  for (let step = 0; step < steps; step++) {
    const far = ((step + 0.5) / steps) * (length + 2 * beyond) - beyond;
    if (covers(explored, [line[0] + dx * far - dy * distance, line[1] + dy * far + dx * distance]))
      return true;
  }
  return false;
}

const SIDES = [1, -1];

/** Which of a line's two sides have explored ground beside them. */
function sidesSeen(line: Segment, explored: Mask): number[] {
  const near = SIDES.filter((side) => isSeenAt(line, explored, side * BESIDE, 0));
  if (near.length > 0) return near;
  // A backing on the side that is being explored would notch the floor there.
  return SIDES.filter((side) =>
    [0, 1, 2].some((grains) =>
      isSeenAt(line, explored, side * (BESIDE + grains / GRAIN), 2 * BACKING),
    ),
  );
}

/** What does not depend on the fog, and the latest answer. Most steps leave most chunks as they were. */
interface Survey {
  screens: Segment[];
  thinWalls: Segment[];
  floor: Ring[];
  latest?: { key: string; ground: string | null };
}

const surveys = new WeakMap<Barriers, Map<number, Survey>>();

function surveyOf(layout: Layout, chunk: number): Survey {
  const [barriers, box] = [barriersOf(layout), boxOfChunk(chunk)];
  const known = surveys.get(barriers) ?? new Map<number, Survey>();
  const lines = (only?: 'walls'): Segment[] =>
    joined(barriers.screensIn(grown(box, 1), only).map(rightwards))
      .map((line) => clipLine(line, grown(box, 2)))
      .filter((part) => part !== null);
  const survey = known.get(chunk) ?? {
    screens: lines(),
    thinWalls: lines('walls').filter((line) => clipLine(line, box)),
    floor: common(
      chunksAround(chunk).flatMap((each) => layout.ground[each]?.floor ?? []),
      [ringOfBox(grown(box, 0.5))],
    ),
  };
  surveys.set(barriers, known.set(chunk, survey));
  return survey;
}

/** At a corridor's end it is wider than the door, or the corners of the room behind would show. */
function backing(layout: Layout, line: Segment, side: number): Ring {
  const [normal, wider] = [normalOf(line), endsOf(lengthened(line, BACKING))];
  const [from = wider[0], to = wider[1]] = endsOf(line).map((end, index) => {
    const beyond = wider[index] ?? end;
    return isOnFloor(layout, offset(between(end, beyond), normal, -side * BESIDE)) ? end : beyond;
  });
  const back = (end: Point): Point => offset(end, normal, side * BACKING);
  return ringOf(polygon(from, to, back(to), back(from)));
}

/** The stretches of a line that run by these grains, on its positive side. */
function stretches(line: Segment, isNear: (point: Point) => boolean): Segment[] {
  const cuts = [1];
  for (const axis of [0, 1] as const) {
    const [from, to] = [line[axis] * GRAIN, line[axis === 0 ? 2 : 3] * GRAIN];
    for (let grain = Math.floor(Math.min(from, to)) + 1; grain < Math.max(from, to); grain++)
      cuts.push((grain - from) / (to - from));
  }
  const normal = normalOf(line);
  const runs: [number, number][] = [];
  let start = 0;
  for (const end of cuts.sort((a, b) => a - b)) {
    if (isNear(offset(along(line, (start + end) / 2), normal, 0.01))) {
      const last = runs.at(-1);
      if (last?.[1] === start) last[1] = end;
      else runs.push([start, end]);
    }
    start = end;
  }
  return runs
    .map(([start, end]) => lineOf(along(line, start), along(line, end)))
    .filter((part) => lengthOf(part) > 0);
}

/** What lies on some known floor outdoors. A house is known whole, once there is known floor by it. */
function coverOn(floor: Ring[], whole: Ground): Partial<Ground> {
  const cover: Partial<Ground> = {};
  for (const kind of COVERS) cover[kind] = whole[kind] && common(whole[kind], floor);
  cover.houses = whole.houses?.filter(
    (house) => common(thickened([...house, ...house.slice(0, 1)], EAVES), floor).length > 0,
  );
  return cover;
}

/**
 * One chunk, packed. The floor reaches one grain past the fog, or it would stop short of slanting walls.
 * So that this tells nothing of what is behind a shut door, the unseen side of each is first filled with rock.
 */
export function knownGround(layout: Layout, explored: Mask, chunk: number): string | null {
  const whole = layout.ground[chunk];
  const near = whole && widened(explored, chunk);
  if (!near?.some((row) => row !== 0)) return null;

  const survey = surveyOf(layout, chunk);
  const sides = survey.screens.map((line) => sidesSeen(line, explored));
  const twoSided = survey.thinWalls.filter((line) => sidesSeen(line, explored).length === 2);
  const key = [near.join(), sides.join(' '), twoSided.join()].join('/');
  if (survey.latest?.key === key) return survey.latest.ground;

  const backings = survey.screens.flatMap((line, index) =>
    SIDES.filter((side) => !sides[index]?.includes(side)).map((side) =>
      backing(layout, line, side),
    ),
  );
  const sealed = without(survey.floor, backings);
  const floor = common(sealed, boxesOf(near, chunk).map(ringOfBox));
  const box = boxOfChunk(chunk);
  const isNear = (point: Point): boolean => chunkAt(point) === chunk && rowsCover(near, point);
  const shown = (lines: Segment[]): Segment[] =>
    joined(
      lines.flatMap((line) => {
        const part = clipLine(line, box);
        return part ? stretches(part, isNear) : [];
      }),
    );

  const water = whole?.water.length ? common(whole.water, floor) : [];
  const ground =
    floor.length > 0
      ? packGround(
          {
            floor,
            walls: shown(sealed.flatMap(edgesOf)),
            water,
            partitions: shown(twoSided),
            ...(whole && layout.outdoors && coverOn(floor, whole)),
          },
          layout,
        )
      : null;
  survey.latest = { key, ground };
  return ground;
}
