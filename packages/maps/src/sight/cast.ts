import { boxOf, holds } from '../boxes.ts';
import { isOnFloor, type Layout } from '../layout.ts';
import { clamp, offset, type Point } from '../points.ts';
import { barriersOf, type Barriers } from './barriers.ts';
import { GRAIN } from './mask.ts';
import { Raster } from './raster.ts';

// Sight from one place, by shadow casting. In each of four directions it goes outwards a row of
// grains at a time, and keeps the slopes that no wall has cut off yet. It ends when none are left,
// so it costs what is seen and not what the map holds, and walls may cross or touch as they like.

/** From the least slope to the greatest. */
type Wedge = readonly [number, number];

const HAIR = 1e-9;

/** The slopes that a line takes up between two depths, from an eye at the origin. */
function shadowOf(
  depth1: number,
  side1: number,
  depth2: number,
  side2: number,
  near: number,
  far: number,
): Wedge | null {
  if (Math.max(depth1, depth2) < near || Math.min(depth1, depth2) > far) return null;
  const slope = (depth: number, side: number): number => {
    const within = clamp(depth, near, far);
    return (
      (within === depth
        ? side
        : side1 + ((side2 - side1) * (within - depth1)) / (depth2 - depth1)) / within
    );
  };
  const [a, b] = [slope(depth1, side1), slope(depth2, side2)];
  return [Math.min(a, b) - HAIR, Math.max(a, b) + HAIR];
}

function shaded(open: Wedge[], [from, to]: Wedge): Wedge[] {
  if (open.every(([least, most]) => to <= least || from >= most)) return open;
  return open.flatMap(([least, most]): Wedge[] => [
    ...(from > least ? [[least, Math.min(most, from)] as const] : []),
    ...(to < most ? [[Math.max(least, to), most] as const] : []),
  ]);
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
  let open: Wedge[] = [[-1 - HAIR, 1 + HAIR]];
  let near = HAIR;
  const first = sign > 0 ? Math.ceil(ahead * GRAIN - 0.5) : Math.floor(ahead * GRAIN - 0.5);

  for (let row = first; row >= 0 && row < size[axis] * GRAIN && open.length > 0; row += sign) {
    const far = ((row + 0.5) / GRAIN - ahead) * sign;
    if (far > range) return;
    const [nearCell, farCell] = [Math.floor(ahead + sign * near), Math.floor(ahead + sign * far)];
    for (const [least, most] of open) {
      const lastSide = Math.min(size[other], aside + Math.max(most * near, most * far));
      for (
        let side = Math.max(0, Math.floor(aside + Math.min(least * near, least * far)));
        side <= lastSide;
        side++
      ) {
        for (let cell = Math.min(nearCell, farCell); cell <= Math.max(nearCell, farCell); cell++) {
          for (const { line, sight } of axis === 0
            ? barriers.at(cell, side)
            : barriers.at(side, cell)) {
            const [depth1, depth2] = [
              (line[axis] - ahead) * sign,
              (line[axis === 0 ? 2 : 3] - ahead) * sign,
            ];
            const shadow =
              sight &&
              shadowOf(
                depth1,
                line[other] - aside,
                depth2,
                line[axis === 0 ? 3 : 2] - aside,
                near,
                far,
              );
            if (shadow) open = shaded(open, shadow);
          }
        }
      }
    }

    const reach = Math.sqrt(range ** 2 - far ** 2);
    for (const [least, most] of open) {
      const from = Math.max(0, Math.ceil((aside + Math.max(least * far, -reach)) * GRAIN - 0.5));
      const to = Math.min(
        size[other] * GRAIN - 1,
        (aside + Math.min(most * far, reach)) * GRAIN - 0.5,
      );
      for (let grain = from; grain <= to; grain++) {
        if (axis === 0) raster.mark(row, grain);
        else raster.mark(grain, row);
      }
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
