import { chunkAt, type Chunked } from './chunks.ts';
import { type Box, boxOf, grown, holds, type Size } from './geometry/boxes.ts';
import { along, endsOf, type Segment } from './geometry/lines.ts';
import { clamp, offset, type Point } from './geometry/points.ts';
import { encloses, type Ring } from './geometry/shapes.ts';
import { cellAt, cellCentre } from './grid.ts';
import type { Measures } from './scale.ts';

export const DOOR_KINDS = ['door', 'locked', 'barred', 'secret', 'window', 'portcullis'] as const;

export type DoorKind = (typeof DOOR_KINDS)[number];

/** Hinged at its line's start. */
export interface Door {
  line: Segment;
  kind: DoorKind;
  open: boolean;
}

export const stopsSight = ({ kind, open }: Door): boolean =>
  !open && kind !== 'window' && kind !== 'portcullis';

/** A flight that runs down its middle line. */
export interface Stairs {
  line: Segment;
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

export const PROP_KINDS = [
  ...SOLID_PROPS,
  'mosaic',
  'dais',
  'carpet',
  'rubble',
  'bones',
  'web',
  'urn',
] as const;

export type PropKind = (typeof PROP_KINDS)[number];

export interface Prop {
  kind: PropKind;
  /** Its centre. Nobody is placed in the cell of a solid prop. */
  at: Point;
  /** Clockwise, in degrees. */
  turn?: number;
}

export const TORCHLIGHT = '#ffc96b';

export interface Light {
  at: Point;
  radius: number;
  color: string;
  /** A flame is painted with a glow. Any other light only lifts the gloom, or is in the picture already. */
  flame: boolean;
}

/** What the GM has pointed at for a button. `place` is where a fight puts the party. */
export type Meaning = { door: string } | { monsters: string[]; place?: Point };

/** A page of the journal at a spot on the map, for the GM alone. */
export interface Pin {
  at: Point;
  page: string;
  /** It is no part of the scene's story. */
  aside?: true;
  /** By the button's link, such as `[Ghoul](reveal)`. Notes of version 0.1 and of map files have none. */
  meanings?: Record<string, Meaning>;
}

export const INKS = ['chalk', 'gold', 'red', 'teal', 'ink'] as const;

/** What someone has drawn or written over the map. */
export interface Drawing {
  form: 'path' | 'line' | 'box' | 'ring' | 'label';
  /** A label has one, a path many, and the rest two. */
  points: Point[];
  ink: (typeof INKS)[number];
  text?: string;
  /** The seat that drew it; null for the GM. */
  by: string | null;
}

/** What lies on the grass outdoors, besides water. Paving is the floor of a room. */
export const COVERS = ['road', 'trees', 'hills', 'paving'] as const;

export type Cover = (typeof COVERS)[number];

/** One chunk of a drawn map. Outdoors the floor is all that no house stands on. */
export interface Ground extends Partial<Record<Cover, Ring[]>> {
  floor: Ring[];
  /** Where the floor meets rock, with the floor on their positive side. */
  walls: Segment[];
  water: Ring[];
  /** In a player's view: thin walls, and secret doors that pass for them, seen from both sides. */
  partitions?: Segment[];
  /** The whole outline of each that reaches into the chunk, since a roof is drawn whole. */
  houses?: Ring[];
}

/** What makes a map a region, where each group is one marker and a move takes time. */
export interface Region {
  /** In the scale's units, across country and along a road. */
  pace: number;
  roadPace: number;
  per: 'hour' | 'day';
  /** In cells: how far the party sees, when the fog goes by sight. */
  sight: number;
}

export const USUAL_REGION = {
  scale: { size: 6, unit: 'miles' },
  region: { pace: 2, roadPace: 3, per: 'hour', sight: 2 },
} as const;

export interface Picture {
  /** Of the upload. */
  id: string;
  /** In pixels. */
  width: number;
  height: number;
  /** Where it lies, in cells. */
  box: Box;
}

/** All that stands on a map, by the kind of thing. */
export interface Fixtures {
  /** Thin walls, besides those that follow from the floor. */
  walls: Segment;
  doors: Door;
  stairs: Stairs;
  props: Prop;
  lights: Light;
  notes: Pin;
  drawings: Drawing;
}

export type FixtureKind = keyof Fixtures;

export const FIXTURE_KINDS: FixtureKind[] = [
  'walls',
  'doors',
  'stairs',
  'props',
  'lights',
  'notes',
  'drawings',
];

export type Furnishing = { [Kind in FixtureKind]: Record<string, Fixtures[Kind]> };

/** A map as plain JSON, measured in cells. */
export interface Layout extends Size, Furnishing, Measures {
  /** It is grass to its edges, where a dungeon is rock. */
  outdoors?: true;
  region?: Region;
  /** It is shown in place of the ground, and all of it can be walked on. */
  picture: Picture | null;
  ground: Chunked<Ground>;
  /** The places around which newcomers are put. */
  starts: { party: Point; foes: Point };
}

export const bareLayout = ({ width, height }: Size): Layout => ({
  width,
  height,
  grid: 'square',
  picture: null,
  ground: {},
  walls: {},
  doors: {},
  stairs: {},
  props: {},
  lights: {},
  notes: {},
  drawings: {},
  starts: { party: cellAt([width / 3, height / 2]), foes: cellAt([(2 * width) / 3, height / 2]) },
});

/** The places that a fixture is found by. */
export function pointsOf(fixture: Fixtures[FixtureKind]): Point[] {
  if ('length' in fixture) return [along(fixture, 0.5), ...endsOf(fixture)];
  if ('line' in fixture) return pointsOf(fixture.line);
  return 'points' in fixture ? fixture.points : [fixture.at];
}

/** Whether a token there has its centre on the map. */
export const isInside = ({ width, height }: Size, [x, y]: Point): boolean =>
  x >= -0.5 && y >= -0.5 && x < width - 0.5 && y < height - 0.5;

export const clampInside = ({ width, height }: Size, [x, y]: Point): Point => [
  clamp(x, 0, width - 1),
  clamp(y, 0, height - 1),
];

export const isOnFloor = (
  { picture, ground }: Pick<Layout, 'picture' | 'ground'>,
  point: Point,
): boolean => picture !== null || encloses(ground[chunkAt(point)]?.floor ?? [], point);

// A slanting wall through the very centre of a cell leaves nowhere to stand.
const FOOTHOLD: Point[] = [
  [0.05, 0],
  [-0.05, 0],
  [0, 0.05],
  [0, -0.05],
];

export const isFloor = (layout: Layout, cell: Point): boolean =>
  isInside(layout, cell) &&
  FOOTHOLD.every((toe) => isOnFloor(layout, offset(cellCentre(cell), toe)));

export const isSolid = ({ kind }: Prop): boolean => SOLID_PROPS.some((each) => each === kind);

/** Thin ones, or rock within the map's edge. A plain floor over all of it has none. */
export const hasWalls = ({ walls, ground, width, height }: Layout): boolean =>
  Object.keys(walls).length > 0 ||
  Object.values(ground).some((chunk) =>
    chunk.walls.some((wall) => holds(grown(boxOf({ width, height }), -1), along(wall, 0.5))),
  );
