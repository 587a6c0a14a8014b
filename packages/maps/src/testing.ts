import { boxOfChunk, chunksOf } from './chunks.ts';
import { squaresIn } from './geometry/boxes.ts';
import { lengthOf, type Segment } from './geometry/lines.ts';
import type { Point } from './geometry/points.ts';
import type { Shape } from './geometry/shapes.ts';
import { layoutOf } from './ground/carve.ts';
import type { Door, DoorKind, Layout } from './layout.ts';
import type { Plan } from './plan.ts';
import { maskOf } from './sight/contour.ts';
import { covers, GRAIN, type Mask } from './sight/mask.ts';
import { Sight } from './sight/sight.ts';

export const drawn = (floor: Shape[], more: Partial<Plan> = {}) =>
  layoutOf({ width: 24, height: 20, floor, water: [], ...more });

export const door = (line: Segment, kind: DoorKind = 'door', open = false): Door => ({
  line,
  kind,
  open,
});

export const seenFrom = (layout: Layout, at: Point, dark = false, light = 0) =>
  maskOf(Object.values(new Sight(layout, { eye: { at, light } }, dark).contours));

/** The centre of every grain in a mask. */
export const grainsOf = (mask: Mask): Point[] =>
  chunksOf(mask)
    .flatMap((chunk) =>
      Array.from(squaresIn(boxOfChunk(chunk), 1 / GRAIN), ([x, y]): Point => [
        (x + 0.5) / GRAIN,
        (y + 0.5) / GRAIN,
      ]),
    )
    .filter((at) => covers(mask, at));

export const wallLength = ({ ground }: Pick<Layout, 'ground'>) =>
  Object.values(ground)
    .flatMap(({ walls }) => walls)
    .reduce((sum, wall) => sum + lengthOf(wall), 0);
