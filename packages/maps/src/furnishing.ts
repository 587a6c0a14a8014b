import type { Point } from './geometry/points.ts';
import { type Light, type Prop, type PropKind, TORCHLIGHT } from './layout.ts';

export const several = (kind: PropKind, ...places: Point[]): Prop[] =>
  places.map((at) => ({ kind, at }));

export const firelight = (at: Point): Light => ({ at, radius: 4, color: TORCHLIGHT, flame: true });
