import { type Chunked, chunksOf } from '../chunks.ts';
import { endsOf, lineOf, type Segment } from '../geometry/lines.ts';
import { keyOfPlace, type Point } from '../geometry/points.ts';
import type { Ring } from '../geometry/shapes.ts';
import { type Cover, COVERS, type Ground, type Layout } from '../layout.ts';
import { numbersIn, packNumbers } from '../packing.ts';
import { GRAIN } from '../sight/mask.ts';

// Known ground as it is sent. It changes with most steps into the unknown, and as JSON it is four
// times the size. A corner is written once, as a step from the one before, and then named by its number.

export interface SentLayout extends Layout {
  /** For players under fog, in place of `ground`. */
  packedGround?: Chunked<string>;
}

const THOUSANDTHS = 1000;
/** Most corners are those of grains, so a step is written as whole grains and a remainder. */
const A_GRAIN = THOUSANDTHS / GRAIN;

/** These follow the rest, and only outdoors. */
const outdoorParts = ({ outdoors }: Layout): (Cover | 'houses')[] =>
  outdoors ? [...COVERS, 'houses'] : [];

export function packGround(ground: Ground, layout: Layout): string {
  const { floor, water, walls, partitions = [] } = ground;
  const numbers: number[] = [];
  const corners = new Map<number, number>();
  let [x, y, last] = [0, 0, 0];

  function step(from: number, to: number): number {
    const length = Math.round((to - from) * THOUSANDTHS);
    const grains = Math.round(length / A_GRAIN);
    numbers.push(grains, length - grains * A_GRAIN);
    return to;
  }
  function write(point: Point): void {
    const key = keyOfPlace(point[0], point[1]);
    const number = corners.get(key) ?? corners.size;
    numbers.push(number - last);
    last = number + 1;
    if (number < corners.size) return;
    corners.set(key, number);
    x = step(x, point[0]);
    y = step(y, point[1]);
  }
  function writeRings(rings: Ring[] = []): void {
    numbers.push(rings.length);
    for (const ring of rings) {
      numbers.push(ring.length);
      ring.forEach(write);
    }
  }

  for (const rings of [floor, water]) writeRings(rings);
  for (const lines of [walls, partitions]) {
    numbers.push(lines.length);
    for (const line of lines) endsOf(line).forEach(write);
  }
  for (const part of outdoorParts(layout)) writeRings(ground[part]);
  return packNumbers(numbers);
}

function unpackGround(packed: string, layout: Layout): Ground {
  const next = numbersIn(packed);
  const corners: Point[] = [];
  let [x, y, last] = [0, 0, 0];

  const step = (): number => next() * A_GRAIN + next();
  function corner(): Point {
    last += next();
    return (corners[last++] ??= [(x += step()) / THOUSANDTHS, (y += step()) / THOUSANDTHS]);
  }
  const list = <Item>(item: () => Item): Item[] => Array.from({ length: next() }, item);
  const ring = (): Ring => list(corner);
  const line = (): Segment => lineOf(corner(), corner());
  const ground: Ground = {
    floor: list(ring),
    water: list(ring),
    walls: list(line),
    partitions: list(line),
  };
  for (const part of outdoorParts(layout)) ground[part] = list(ring);
  return ground;
}

/** Chunks that are as they were in an `earlier` result stay the same objects. */
export function unpackLayout(layout: SentLayout, earlier?: SentLayout): SentLayout {
  const { packedGround } = layout;
  if (!packedGround) return layout;
  const ground = chunksOf(packedGround).map((chunk): [number, Ground] => {
    const packed = packedGround[chunk] ?? '';
    const same = earlier?.packedGround?.[chunk] === packed ? earlier.ground[chunk] : undefined;
    return [chunk, same ?? unpackGround(packed, layout)];
  });
  return { ...layout, ground: Object.fromEntries(ground) };
}
