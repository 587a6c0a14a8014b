import { boxOf, holds } from '../geometry/boxes.ts';
import { clamp, offset, type Point } from '../geometry/points.ts';
import { isOnFloor, type Layout } from '../layout.ts';
import { barriersOf, type Barriers } from './barriers.ts';
import { GRAIN } from './mask.ts';
import { Raster } from './raster.ts';

// Sight from one place, by shadow casting. In each of four directions it goes outwards a row of
// grains at a time, and keeps the slopes that no wall has cut off yet. It ends when none are left,
// so it costs what is seen and not what the map holds, and walls may cross or touch as they like.

/** The slopes that are still open, in pairs of the least and the greatest. */
type Wedges = readonly number[];

const HAIR = 1e-9;

function without(open: Wedges, from: number, to: number): Wedges {
  let first = 0;
  while ((open[first] ?? Infinity) <= from) first++;
  let last = first;
  while ((open[last] ?? Infinity) < to) last++;
  // An odd place lies within a wedge, which the shadow cuts there.
  if (first === last && first % 2 === 0) return open;
  const rest = open.slice(0, first);
  if (first % 2 === 1) rest.push(from);
  if (last % 2 === 1) rest.push(to);
  while (last < open.length) rest.push(open[last++] ?? 0);
  return rest;
}

/** Takes away the slopes that a line takes up between two depths, from an eye at the origin. */
function shaded(
  open: Wedges,
  depth1: number,
  side1: number,
  depth2: number,
  side2: number,
  near: number,
  far: number,
): Wedges {
  if (Math.max(depth1, depth2) < near || Math.min(depth1, depth2) > far) return open;
  const within1 = clamp(depth1, near, far);
  const within2 = clamp(depth2, near, far);
  const lean = depth1 === depth2 ? 0 : (side2 - side1) / (depth2 - depth1);
  const a = (side1 + lean * (within1 - depth1)) / within1;
  const b = (side2 + lean * (within2 - depth2)) / within2;
  return without(open, Math.min(a, b) - HAIR, Math.max(a, b) + HAIR);
}

interface Casting {
  barriers: Barriers;
  eye: Point;
  range: number;
  size: Point;
  raster: Raster;
}

function castQuarter(
  { barriers, eye, range, size, raster }: Casting,
  axis: 0 | 1,
  sign: 1 | -1,
): void {
  const other = axis === 0 ? 1 : 0;
  const [ahead, aside] = [eye[axis], eye[other]];
  let open: Wedges = [-1 - HAIR, 1 + HAIR];
  let near = HAIR;
  const first = sign > 0 ? Math.ceil(ahead * GRAIN - 0.5) : Math.floor(ahead * GRAIN - 0.5);

  for (let row = first; row >= 0 && row < size[axis] * GRAIN && open.length > 0; row += sign) {
    const far = ((row + 0.5) / GRAIN - ahead) * sign;
    if (far > range) return;
    const firstCell = Math.floor(ahead + Math.min(sign * near, sign * far));
    const lastCell = Math.floor(ahead + Math.max(sign * near, sign * far));
    // Thin wedges share cells, and each cell is looked at once.
    for (let wedges = open, wedge = 0, side = 0; wedge < wedges.length; wedge += 2) {
      const least = wedges[wedge] ?? 0;
      const most = wedges[wedge + 1] ?? 0;
      const lastSide = Math.min(size[other], aside + Math.max(most * near, most * far));
      side = Math.max(side, Math.floor(aside + Math.min(least * near, least * far)));
      for (; side <= lastSide; side++) {
        for (let cell = firstCell; cell <= lastCell; cell++) {
          const here = axis === 0 ? barriers.at(cell, side) : barriers.at(side, cell);
          for (const { line, sight } of here) {
            if (!sight) continue;
            open = shaded(
              open,
              (line[axis] - ahead) * sign,
              line[other] - aside,
              (line[axis === 0 ? 2 : 3] - ahead) * sign,
              line[axis === 0 ? 3 : 2] - aside,
              near,
              far,
            );
          }
        }
      }
    }

    const reach = Math.sqrt(range * range - far * far);
    for (let wedge = 0; wedge < open.length; wedge += 2) {
      const least = aside + Math.max((open[wedge] ?? 0) * far, -reach);
      const most = aside + Math.min((open[wedge + 1] ?? 0) * far, reach);
      const from = Math.max(0, Math.ceil(least * GRAIN - 0.5));
      const to = Math.floor(Math.min(size[other] * GRAIN, most * GRAIN + 0.5));
      if (axis === 1) raster.fill(row, from, to);
      else for (let grain = from; grain < to; grain++) raster.mark(row, grain);
    }
    near = far;
  }
}

/** Places are whole thousandths, so this takes an eye off any wall and any row of grains. */
const NUDGE: Point = [0.00031, 0.00017];

/** Where an eye at this place really looks from; null in solid rock. */
export const viewpointAt = (layout: Layout, at: Point): Point | null =>
  [1, -1]
    .map((sign) => offset(at, NUDGE, sign))
    .find((eye) => holds(boxOf(layout), eye) && isOnFloor(layout, eye)) ?? null;

export function castFrom(layout: Layout, at: Point, range: number): Raster {
  const [raster, eye] = [new Raster(), viewpointAt(layout, at)];
  if (!eye) return raster;
  const casting = {
    barriers: barriersOf(layout),
    eye,
    range,
    size: [layout.width, layout.height] as const,
    raster,
  };
  for (const axis of [0, 1] as const)
    for (const sign of [1, -1] as const) castQuarter(casting, axis, sign);
  return raster;
}
