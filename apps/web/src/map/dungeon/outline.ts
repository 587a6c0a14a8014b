import { distanceOutside, sidesOf, type Point, type Shape } from '@dodeca/maps';
import { boxAround, grown, type Box } from '../camera.ts';
import { FULL_TURN } from '../pen.ts';

export const boundsOf = (shape: Shape): Box =>
  shape.kind === 'circle'
    ? grown(boxAround([shape.centre]), shape.radius)
    : boxAround(shape.corners);

/** Negative within any of the shapes. */
export const distanceFrom = (shapes: readonly Shape[], point: Point): number =>
  Math.min(...shapes.map((shape) => distanceOutside(shape, point)));

export function clockwise(corners: readonly Point[]): readonly Point[] {
  const area = sidesOf(corners).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0);
  return area >= 0 ? corners : corners.toReversed();
}

/** Fills as the union of the shapes, since all of them are wound the same way. */
export function outlineOf(shapes: readonly Shape[]): Path2D {
  const outline = new Path2D();
  for (const shape of shapes) {
    const path = new Path2D();
    if (shape.kind === 'circle') path.arc(...shape.centre, shape.radius, 0, FULL_TURN);
    else for (const corner of clockwise(shape.corners)) path.lineTo(...corner);
    path.closePath();
    outline.addPath(path);
  }
  return outline;
}
