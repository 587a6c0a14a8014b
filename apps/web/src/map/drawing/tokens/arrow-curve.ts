import { clamp, holds, straightDistance, type Box, type Point } from '@dodeca/maps';
import { TOKEN_RADIUS } from './stacking.ts';

const SAMPLES = 96;

export interface Curve {
  /** From tail to tip, in cells. */
  points: Point[];
  /** Tokens that touch leave no floor between them, so the arrow has to lie over their rims. */
  overTokens: boolean;
}

const between = (a: number, b: number, share: number): number => a + (b - a) * share;

/**
 * The way from one token's centre to another's, less what the tokens cover. It always bows to
 * its own left, so two that point at each other never overlap. Null for tokens on one cell.
 */
export function arrowCurve(from: Point, to: Point): Curve | null {
  const length = straightDistance(from, to);
  if (length < 0.7) return null;
  const closeness = clamp((2 - length) / 0.6, 0, 1);
  // Between tokens one above the other lies a name plate, which the arrow swings round.
  const upright = (Math.abs(to[1] - from[1]) / length) ** 8;
  const bow = between(between(clamp(length * 0.08, 0.27, 0.8), 1.05, upright), 0.36, closeness);
  const clearance = between(TOKEN_RADIUS + 0.1, 0.27, closeness * clamp(2 - length, 0, 1));
  const left: Point = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];

  const points = Array.from({ length: SAMPLES + 1 }, (_, sample): Point => {
    const share = sample / SAMPLES;
    const aside = 4 * share * (1 - share) * bow;
    return [
      between(from[0], to[0], share) + left[0] * aside,
      between(from[1], to[1], share) + left[1] * aside,
    ];
  }).filter((at) => Math.min(straightDistance(at, from), straightDistance(at, to)) >= clearance);
  return { points, overTokens: closeness > 0 };
}

/** Ends a curve at its own tokens' name plates, which would otherwise hide its head or tail. */
export function clearOfPlates(curve: Curve, atTail?: Box, atTip?: Box): Curve {
  if (curve.overTokens) return curve;
  const start = atTail ? curve.points.findLastIndex((point) => holds(atTail, point)) + 1 : 0;
  const end = atTip ? curve.points.findIndex((point) => holds(atTip, point)) : -1;
  const points = curve.points.slice(start, end < 0 ? undefined : end);
  return points.length < curve.points.length / 4 ? curve : { ...curve, points };
}
