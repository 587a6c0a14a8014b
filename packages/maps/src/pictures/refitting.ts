// When the grid is fitted again, the picture takes up other cells, and all that lies on it goes along.

import { boxOfChunk, chunksOf, withChunks } from '../chunks.ts';
import { boxAround, boxOf, grown, squaresIn, type Box, type Size } from '../geometry/boxes.ts';
import { endsOf, lineOf, type Segment } from '../geometry/lines.ts';
import {
  clamp,
  fine,
  finePoint,
  offset,
  straightDistance,
  type Point,
} from '../geometry/points.ts';
import { ringOfBox, type Ring } from '../geometry/shapes.ts';
import { cellAt, cellCentre, neighboursOf, placeAround, sameCell } from '../grid.ts';
import { groundWithin } from '../ground/carve.ts';
import { relaid } from '../ground/landscape.ts';
import { type Furnishing, isFloor, type Layout, type Meaning } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import { restingPlace } from '../placing.ts';
import { barriersOf } from '../sight/barriers.ts';
import { covers, GRAIN, type Mask } from '../sight/mask.ts';
import { Raster } from '../sight/raster.ts';
import { sizeAround } from './fitting.ts';
import { isCellKnown } from './tiles.ts';

/** Where the picture lay, and where it is to lie. */
export interface Refit {
  from: Box;
  to: Box;
}

const scaleOf = ({ from, to }: Refit): Point => [
  (to.right - to.left) / (from.right - from.left),
  (to.bottom - to.top) / (from.bottom - from.top),
];

function carry(refit: Refit, [x, y]: Point): Point {
  const [{ from, to }, [across, down]] = [refit, scaleOf(refit)];
  return finePoint([to.left + (x - from.left) * across, to.top + (y - from.top) * down]);
}

export const carriedRing = (refit: Refit, ring: Ring): Point[] =>
  ring.map((corner) => carry(refit, corner));

const carryBox = (refit: Refit, box: Box): Box => boxAround(carriedRing(refit, ringOfBox(box)));

const mapped = <Value>(all: Record<string, Value>, by: (value: Value) => Value): typeof all =>
  Object.fromEntries(Object.entries(all).map(([id, value]) => [id, by(value)]));

export function carriedFixtures(refit: Refit, layout: Furnishing): Furnishing {
  const [across, down] = scaleOf(refit);
  const scaled = (length: number): number => fine(length * Math.sqrt(across * down));
  const line = ([x1, y1, x2, y2]: Segment): Segment =>
    lineOf(carry(refit, [x1, y1]), carry(refit, [x2, y2]));
  const moved = <Thing extends { at: Point }>(thing: Thing): Thing => ({
    ...thing,
    at: carry(refit, thing.at),
  });
  const meant = (meaning: Meaning): Meaning =>
    'place' in meaning && meaning.place
      ? { ...meaning, place: cellAt(carry(refit, cellCentre(meaning.place))) }
      : meaning;
  return {
    walls: mapped(layout.walls, line),
    doors: mapped(layout.doors, (door) => ({ ...door, line: line(door.line) })),
    stairs: mapped(layout.stairs, (each) => ({ line: line(each.line), width: scaled(each.width) })),
    props: mapped(layout.props, moved),
    lights: mapped(layout.lights, (light) => ({
      ...moved(light),
      radius: Math.min(scaled(light.radius), MAP_LIMITS.lightRadius),
    })),
    notes: mapped(layout.notes, (note) => ({
      ...moved(note),
      ...(note.meanings && { meanings: mapped(note.meanings, meant) }),
    })),
    drawings: mapped(layout.drawings, (drawing) => ({
      ...drawing,
      points: drawing.points.map((point) => carry(refit, point)),
    })),
  };
}

export function carriedGround(refit: Refit, layout: Layout, size: Size): Layout['ground'] {
  const { ground, outdoors } = layout;
  if (outdoors)
    return withChunks(
      ground,
      relaid({ ...layout, ...size }, (ring) => carriedRing(refit, ring)),
    );
  const rings = (part: 'floor' | 'water'): Ring[] =>
    Object.values(ground).flatMap((chunk) => chunk[part].map((ring) => carriedRing(refit, ring)));
  return groundWithin(size, rings('floor'), rings('water'));
}

/** The size of scene that a picture in this box needs, with the walls and floor that reach past it. */
export function sizeFor(layout: Layout, box: Box, refit: Refit = { from: box, to: box }): Size {
  const built = [
    ...Object.values(layout.walls).flatMap(endsOf),
    ...Object.values(layout.ground).flatMap(({ floor, houses = [] }) =>
      (layout.outdoors ? houses : floor).flat(),
    ),
  ];
  const { width, height } = sizeAround(
    boxAround([...ringOfBox(box), ...built.map((point) => carry(refit, point))]),
  );
  return { width: Math.min(width, MAP_LIMITS.side), height: Math.min(height, MAP_LIMITS.side) };
}

/** A picture is given out by whole cells, so one that would hold any art that was not sent is left under the fog. */
export function carriedMask(refit: Refit, explored: Mask, size: Size): Mask {
  const back = { from: refit.to, to: refit.from };
  const within = (box: Box, bounds: Box): Box => ({
    left: clamp(box.left, bounds.left, bounds.right),
    top: clamp(box.top, bounds.top, bounds.bottom),
    right: clamp(box.right, bounds.left, bounds.right),
    bottom: clamp(box.bottom, bounds.top, bounds.bottom),
  });
  const raster = new Raster();
  for (const chunk of chunksOf(explored)) {
    for (const [x, y] of squaresIn(within(carryBox(refit, boxOfChunk(chunk)), boxOf(size)), 1)) {
      const cell = { left: x, top: y, right: x + 1, bottom: y + 1 };
      const art = grown(within(carryBox(back, cell), refit.from), -0.002);
      if (![...squaresIn(art, 1)].every((old) => isCellKnown(explored, old))) continue;
      for (const grain of squaresIn(cell, 1 / GRAIN)) {
        if (covers(explored, carry(back, offset([0, 0], cellCentre(grain), 1 / GRAIN))))
          raster.mark(...grain);
      }
    }
  }
  return raster.packed();
}

/**
 * Gives tokens their places in the refitted `layout`, one after another: on its grid, on their own
 * side of any wall, and apart while there is room.
 */
export function tokenCarrier(refit: Refit, layout: Layout): (at: Point, size?: number) => Point {
  const taken: Point[] = [];
  return (at, size = 1) => {
    const centre = carry(refit, cellCentre(at));
    const exact = placeAround(centre);
    const nearest = restingPlace(layout, exact, size);
    const places = [nearest, ...neighboursOf(layout.grid, nearest)]
      .filter(
        (place) =>
          isFloor(layout, place) && !barriersOf(layout).stop('movement', centre, cellCentre(place)),
      )
      .sort((a, b) => straightDistance(a, exact) - straightDistance(b, exact));
    const place =
      places.find((each) => !taken.some((other) => sameCell(each, other))) ?? places[0] ?? nearest;
    taken.push(place);
    return place;
  };
}
