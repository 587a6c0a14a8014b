import { MAP_LIMITS, straightDistance, type Point } from '@dodeca/maps';
import type { Mark } from './marks/marks.ts';

/** One press on the map, from where it came down to where it is now. */
export interface Stroke {
  points: Point[];
  from: Point;
  to: Point;
  /** It has not moved, or only hovers. */
  isTap: boolean;
  /** Alt is held, or snapping is off. */
  free: boolean;
  /** How many cells a near miss may be off by. */
  reach: number;
}

/** While a tool is in hand, one finger or the left button works it, and the rest pan and zoom. */
export interface MapTool {
  /** The map shows its grid, walls and lights, and no fog. */
  builds?: boolean;
  preview?(stroke: Stroke): Mark[];
  /** With null, the stroke is over, finished or not. */
  follow?(stroke: Stroke | null): void;
  finish?(stroke: Stroke): void;
}

/** At most as many points as the server takes, and none that adds nothing. */
export function thinned(points: Point[], spacing = 0.06): Point[] {
  const kept: Point[] = [];
  for (const point of points)
    if (straightDistance(kept.at(-1) ?? [Infinity, 0], point) >= spacing) kept.push(point);
  return kept.length > MAP_LIMITS.points ? thinned(points, spacing * 2) : kept;
}
