import { along, endsOf, normalOf, type Segment } from '../geometry/lines.ts';
import { offset } from '../geometry/points.ts';
import { polygon, type Shape } from '../geometry/shapes.ts';
import { isOnFloor, type Layout } from '../layout.ts';

/** In cells: the thickest rock that passes for a wall. */
const THICKEST = 2;
const STEP = 0.125;

/** The floor that a door in a wall of rock needs to reach the room behind. Null if there is no such rock or room. */
export function passageBehind(layout: Layout, door: Segment): Shape | null {
  // A door in a house leads to no garden behind it.
  if (layout.outdoors) return null;
  const normal = normalOf(door);
  const isClearAt = (depth: number): boolean =>
    [0.25, 0.5, 0.75].every((share) =>
      isOnFloor(layout, offset(along(door, share), normal, depth)),
    );
  const depths = Array.from({ length: THICKEST / STEP + 1 }, (_, step) => (step + 0.5) * STEP);
  const [front, back] = [1, -1].map((side) => depths.map((far) => far * side).find(isClearAt));
  if (front === undefined || back === undefined) return null;
  if (front - back <= STEP || Math.min(front, -back) > 2 * STEP) return null;
  const [from, to] = endsOf(door);
  return polygon(
    offset(from, normal, front),
    offset(to, normal, front),
    offset(to, normal, back),
    offset(from, normal, back),
  );
}
