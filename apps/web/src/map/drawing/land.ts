import type { Box, Layout, Point } from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';
import type { Pen } from './pen.ts';
import type { Carry } from './tokens/landing.ts';

export type PaintGround = (pen: Pen, layout: Layout, area: Box, cell: number) => void;

/** How thick the fog is at a place. */
export type Thickness = (at: Point) => number;

/** What the map needs to show the outdoors or a region. It is fetched when one is first shown. */
export interface Land {
  paint: PaintGround;
  /** The areas, and the roofs that reach into them, which are painted and unveiled whole. */
  withRoofs(areas: Box[], ...layouts: Layout[]): Box[];
  /** Nobody sees into a house, so its roof is as clear as the ground by its walls. */
  overRoofs(fog: Thickness, layout: Layout, area: Box): Thickness;
  /** The distance and the time, if what is carried is a group's marker. */
  journeyOf(scene: SceneView, carry: Carry): string | undefined;
}
