// The walls and doors of a map, as things to pick up.
import {
  along,
  areaOf,
  clamp,
  distanceToLine,
  type DoorKind,
  edgesOf,
  endsOf,
  housesIn,
  joined,
  type Layout,
  lengthOf,
  lineOf,
  offset,
  type Point,
  type Ring,
  type Segment,
  straightDistance,
} from '@dodeca/maps';

export type PieceKind = 'wall' | DoorKind;

export interface Piece {
  /** Null for the side of a room or a house, which is where floor meets rock and is not stored as a wall. */
  id: string | null;
  kind: PieceKind;
  line: Segment;
  /** The corners of the house whose side it is. */
  house?: Ring;
}

/** A round house has no side to move, and on a region a house is only a sign. */
function sidesOf(layout: Layout): Pick<Piece, 'line' | 'house'>[] {
  const { outdoors, region, ground } = layout;
  if (!outdoors)
    return joined(Object.values(ground).flatMap(({ walls }) => walls)).map((line) => ({ line }));
  const houses = region ? [] : housesIn(layout).filter(({ length }) => length === 4);
  return houses.flatMap((house) => edgesOf(house).map((line) => ({ line, house })));
}

/** Doors first, since they lie on walls. */
export const piecesOf = (layout: Layout): Piece[] => [
  ...Object.entries(layout.doors).map(([id, { kind, line }]) => ({ id, kind, line })),
  ...Object.entries(layout.walls).map(([id, line]) => ({ id, kind: 'wall' as const, line })),
  ...sidesOf(layout).map((side) => ({ id: null, kind: 'wall' as const, ...side })),
];

export function pieceAt(pieces: Piece[], at: Point, reach: number): Piece | undefined {
  const away = ({ line }: Piece): number => Math.round(100 * distanceToLine(at, line));
  return pieces.filter((each) => away(each) <= 100 * reach).sort((a, b) => away(a) - away(b))[0];
}

/** Map files miss a corner by about this much. */
const JOINT = 0.02;

const isAt = (a: Point, b: Point): boolean => straightDistance(a, b) < JOINT;

/** Where each piece goes when these ends move. Those that hang on to one stretch, so no gap opens. */
export const dragged = (pieces: Piece[], ends: Point[], by: Point): [Piece, Segment][] =>
  pieces.flatMap((piece): [Piece, Segment][] => {
    const [from, to] = endsOf(piece.line);
    const [first, last] = [from, to].map((end) => ends.some((each) => isAt(each, end)));
    if (!first && !last) return [];
    return [[piece, lineOf(first ? offset(from, by) : from, last ? offset(to, by) : to)]];
  });

/** How far along a line a place is, in cells. */
function placeOn(line: Segment, at: Point): number {
  const [from, to] = endsOf(line);
  const [[x, y], [dx, dy]] = [offset(at, from, -1), offset(to, from, -1)];
  return clamp((x * dx + y * dy) / lengthOf(line), 0, lengthOf(line));
}

const partOf = (line: Segment, from: number, to: number): Segment =>
  lineOf(along(line, from / lengthOf(line)), along(line, to / lengthOf(line)));

/** At the whole cell that is nearest to a place, or in a line too short for that, at its middle. */
export function halvesOf(line: Segment, at: Point): [Segment, Segment] {
  const length = lengthOf(line);
  const cut =
    length < 2 ? length / 2 : clamp(Math.round(placeOn(line, at)), 1, Math.floor(length) - 1);
  return [partOf(line, 0, cut), partOf(line, cut, length)];
}

/** One cell's length of it. */
export function stretchAt(line: Segment, at: Point): Segment {
  const from = Math.min(Math.floor(placeOn(line, at)), Math.ceil(lengthOf(line)) - 1);
  return partOf(line, from, Math.min(from + 1, lengthOf(line)));
}

/** With one of its sides in a new place. Null if that is at or beyond the side across from it. */
export function withSideAt(house: Ring, side: Segment, to: Segment): Point[] | null {
  const corners = house.map(
    (corner) => endsOf(to)[endsOf(side).findIndex((end) => isAt(end, corner))] ?? corner,
  );
  return areaOf(corners) / areaOf(house) > 0.01 ? corners : null;
}
