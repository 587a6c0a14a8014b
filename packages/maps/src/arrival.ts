// A map file does not say where to come in, and most of its picture can be rock or roof.

import { boxAround, boxOf, middleOf, squaresIn } from './geometry/boxes.ts';
import { along, normalOf } from './geometry/lines.ts';
import { offset, straightDistance, type Point } from './geometry/points.ts';
import { cellAt, cellCentre, neighboursOf } from './grid.ts';
import { isInside, type Layout } from './layout.ts';
import { barriersOf } from './sight/barriers.ts';

/** A cave may open on this share of the map's edge, and still be indoors. */
const MOUTH = 0.1;
/** With no door or light, less than this share of the map is taken for a boulder or a pillar. */
const HALL = 0.1;

/** The map's cells, by the walls and doors that part them. */
function areasOf(layout: Layout): Point[][] {
  const barriers = barriersOf(layout);
  const reached = new Set<number>();
  const keyOf = ([x, y]: Point): number => y * Math.ceil(layout.width) + x;
  const areas: Point[][] = [];
  for (const first of squaresIn(boxOf(layout), 1)) {
    if (reached.has(keyOf(first)) || !isInside(layout, first)) continue;
    reached.add(keyOf(first));
    const area = [first];
    for (const from of area) {
      for (const cell of neighboursOf('square', from)) {
        if (!isInside(layout, cell) || reached.has(keyOf(cell))) continue;
        if (barriers.stop('room', cellCentre(from), cellCentre(cell))) continue;
        reached.add(keyOf(cell));
        area.push(cell);
      }
    }
    areas.push(area);
  }
  return areas;
}

function isIndoors(layout: Layout, area: Point[]): boolean {
  const exits = area.filter((cell) =>
    neighboursOf('square', cell).some(
      (next) =>
        (next[0] === cell[0] || next[1] === cell[1]) &&
        !isInside(layout, next) &&
        !barriersOf(layout).stop('room', cellCentre(cell), cellCentre(next)),
    ),
  );
  return exits.length < MOUTH * 2 * (layout.width + layout.height);
}

/** The areas that are likeliest to be floor, the largest first. */
function roomsOf(layout: Layout): Point[][] {
  const signs = new Set(
    [
      ...Object.values(layout.lights).map(({ at }) => at),
      ...Object.values(layout.doors).flatMap(({ line }) =>
        [0.5, -0.5].map((side) => offset(along(line, 0.5), normalOf(line), side)),
      ),
    ].map((at) => String(cellAt(at))),
  );
  const areas = areasOf(layout).sort((a, b) => b.length - a.length);
  const used = areas.filter((area) => area.some((cell) => signs.has(String(cell))));
  const halls = areas.filter(({ length }) => length > HALL * layout.width * layout.height);
  const indoors = (some: Point[][]): Point[][] => some.filter((area) => isIndoors(layout, area));
  return [indoors(used), indoors(halls), used].find(({ length }) => length > 0) ?? areas;
}

/** The places of arrival, moved into the largest room if they are in none. */
export function startsWithinWalls(layout: Layout): Layout['starts'] {
  // The rim of the plain floor under a file with no picture shuts nothing in.
  const rooms = roomsOf({ ...layout, ground: {} });
  const roomWith = (at: Point): Point[] | undefined =>
    rooms.find((room) => room.some(([x, y]) => x === at[0] && y === at[1]));
  const { party: given, foes } = layout.starts;
  const room = roomWith(given) ?? rooms[0] ?? [];
  const byDistanceFrom = (at: Point): Point[] =>
    room.toSorted((a, b) => straightDistance(a, at) - straightDistance(b, at));
  const [party = given] = roomWith(given) ? [] : byDistanceFrom(middleOf(boxAround(room)));
  return { party, foes: roomWith(foes) ? foes : (byDistanceFrom(party).at(-1) ?? foes) };
}
