import { cellAt, cellCentre, sameCell, type Point } from './grid.ts';
import { distanceOutside, type Shape } from './shapes.ts';

/** Hinged at `from`. */
export interface Door {
  from: Point;
  to: Point;
  open: boolean;
}

/** A flight that runs down its middle line, from `top` to `bottom`. */
export interface Stairs {
  top: Point;
  bottom: Point;
  width: number;
}

const SOLID_PROPS = [
  'pillar',
  'statue',
  'throne',
  'coffin',
  'table',
  'barrel',
  'crate',
  'chest',
  'brazier',
] as const;

export type PropKind =
  (typeof SOLID_PROPS)[number] | 'mosaic' | 'dais' | 'carpet' | 'rubble' | 'bones' | 'web' | 'urn';

export interface Prop {
  kind: PropKind;
  /** Its centre. A solid prop blocks the one cell that this lies in. */
  at: Point;
  /** Clockwise, in degrees. */
  turn?: number;
  /** Times its usual size. */
  scale?: number;
}

export interface Light {
  at: Point;
  radius: number;
  /** A flame casts a warm glow; any other light only lifts the gloom. */
  flame: boolean;
}

/** A drawn dungeon as plain JSON, measured in cells. Walls follow from the floor's outline. */
export interface Layout {
  width: number;
  height: number;
  /** The floor is the union of these. */
  floor: Shape[];
  water: Shape[];
  doors: Door[];
  stairs: Stairs[];
  /** Drawn in order, so later ones lie on top. */
  props: Prop[];
  lights: Light[];
  /** The cells around which newcomers are placed. */
  starts: { party: Point; foes: Point };
}

export const isInside = ({ width, height }: Layout, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const clampInside = ({ width, height }: Layout, [x, y]: Point): Point => [
  Math.max(0, Math.min(width - 1, x)),
  Math.max(0, Math.min(height - 1, y)),
];

// A slanting wall through the very centre of a cell leaves nowhere to stand.
const FOOTHOLD = 0.05;

const covers = (shapes: Shape[], cell: Point): boolean =>
  shapes.some((shape) => distanceOutside(shape, cellCentre(cell)) < -FOOTHOLD);

export const isFloor = (layout: Layout, cell: Point): boolean =>
  isInside(layout, cell) && covers(layout.floor, cell);

const isSolid = (prop: Prop): boolean => SOLID_PROPS.some((kind) => kind === prop.kind);

/** Dry floor with no solid prop on it. */
export const isClear = (layout: Layout, cell: Point): boolean =>
  isFloor(layout, cell) &&
  !covers(layout.water, cell) &&
  !layout.props.some((prop) => isSolid(prop) && sameCell(cellAt(prop.at), cell));
