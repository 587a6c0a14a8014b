import {
  along,
  between,
  type Box,
  boxAround,
  edgesOf,
  encloses,
  endsOf,
  grown,
  housesIn,
  type Layout,
  lengthOf,
  MAP_LIMITS,
  middleOfHouse,
  normalOf,
  offset,
  overlap,
  placesAlong,
  type Point,
  type Ring,
  type Segment,
  straightDistance,
} from '@dodeca/maps';
import { type Scatter, scatterAt } from '../dungeon/scatter.ts';
import type { Thickness } from '../land.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  drawAlong,
  drawAt,
  fill,
  type Pen,
  stroke,
  traceLines,
  tracePolygon,
  traceSlab,
} from '../pen.ts';
import { NATURE } from './colours.ts';
import { oneOf, type Plot } from './layers.ts';

const SHADOW: Point = [0.22, 0.3];
/** Between two rows of tiles. */
const COURSE = 0.24;

/** A player may have a house from a far chunk only, where its other end was seen. */
const housesOver = (layout: Layout, area: Box): Ring[] =>
  housesIn(layout, grown(area, MAP_LIMITS.houseSide)).filter((house) =>
    overlap(grown(boxAround(house), 1), area),
  );

/** Along the length of a house with four walls. Any other roof rises to a point. */
function ridgeOf(house: Ring, scatter: Scatter): [Point, Point] {
  const edges = edgesOf(house);
  const [a, b, c, d] = edges;
  if (!a || !b || !c || !d || edges.length > 4) return [middleOfHouse(house), middleOfHouse(house)];
  const [one, other] = lengthOf(a) < lengthOf(b) ? [a, c] : [b, d];
  const [from, to] = [along(one, 0.5), along(other, 0.5)];
  const hip =
    scatter() < 0.5 ? 0 : Math.min(0.5, (0.4 * lengthOf(one)) / straightDistance(from, to));
  return [between(from, to, hip), between(to, from, hip)];
}

function paintTiles(pen: Pen, eave: Segment, depth: number): void {
  drawAlong(pen, eave, (length) => {
    const lines: Point[][] = [];
    for (let row = 0; row * COURSE < depth; row++) {
      const y = row * COURSE;
      lines.push([
        [0, y],
        [length, y],
      ]);
      for (let x = (row % 2) * 0.17 + 0.1; x < length; x += 0.34)
        lines.push([
          [x, y],
          [x, y + COURSE],
        ]);
    }
    traceLines(pen, ...lines);
    stroke(pen, faint(MATERIAL.shadow, 0.3), 0.02);
  });
}

function paintRoof({ pen, detailed }: Plot, house: Ring): void {
  const scatter = scatterAt(middleOfHouse(house), 'prop');
  const [color, ridge, ink] = [
    oneOf(NATURE.roofs, scatter),
    ridgeOf(house, scatter),
    design('--wall'),
  ];
  const above = (corner: Point): Point =>
    straightDistance(corner, ridge[0]) <= straightDistance(corner, ridge[1]) ? ridge[0] : ridge[1];
  tracePolygon(pen, house);
  stroke(pen, ink, 0.25);
  fill(pen, color);
  for (const eave of edgesOf(house)) {
    const [from, to] = endsOf(eave);
    // The sun stands at the top left, and the normal points indoors.
    const [x, y] = normalOf(eave);
    const sun = 0.6 * x + 0.8 * y;
    tracePolygon(pen, [from, to, above(to), above(from)]);
    fill(pen, sun > 0 ? faint(MATERIAL.glare, 0.24 * sun) : faint(MATERIAL.shadow, -0.36 * sun));
    if (!detailed) continue;
    pen.save();
    pen.clip();
    paintTiles(pen, eave, straightDistance(from, above(from)));
    pen.restore();
  }
  if (house.length <= 8) {
    traceLines(pen, ridge, ...house.map((corner) => [corner, above(corner)]));
    stroke(pen, ink, 0.055);
  }
  if (house.length > 4 || straightDistance(...ridge) < 1) return;
  const chimney = between(between(...ridge, scatter(0.2, 0.8)), house[0] ?? ridge[0], 0.22);
  for (const [side, paint] of [
    [0.4, MATERIAL.stone],
    [0.16, ink],
  ] as const) {
    traceSlab(pen, [side, side], 0.02, chimney);
    fill(pen, paint);
    stroke(pen, ink, 0.045);
  }
}

/** On a region a house stands for a village: a few cottages, from the side. */
function paintHamlet({ pen }: Plot, house: Ring): void {
  const { left, top, right, bottom } = boxAround(house);
  const [size, ink] = [Math.min(right - left, bottom - top), design('--wall')];
  const scatter = scatterAt(middleOfHouse(house), 'prop');
  const cottages: Point[] = [
    [0.04, -0.2],
    [-0.26, 0.12],
    [0.24, 0.24],
  ];
  for (const place of cottages)
    drawAt(pen, offset(middleOfHouse(house), place, size), () => {
      pen.scale(size, size);
      traceSlab(pen, [0.38, 0.24], 0, [0, 0.1]);
      fill(pen, NATURE.plaster);
      stroke(pen, ink, 0.035);
      traceSlab(pen, [0.08, 0.13], 0, [-0.05, 0.15]);
      fill(pen, ink);
      tracePolygon(pen, [
        [-0.25, 0],
        [-0.14, -0.22],
        [0.14, -0.22],
        [0.25, 0],
      ]);
      fill(pen, oneOf(NATURE.roofs, scatter));
      stroke(pen, ink, 0.035);
    });
}

export function paintHouses(plot: Plot): void {
  const { pen, layout, area } = plot;
  const houses = housesOver(layout, area);
  for (const house of layout.region ? [] : houses) {
    tracePolygon(
      pen,
      house.map((corner) => offset(corner, SHADOW)),
    );
    fill(pen, faint(NATURE.shade, 0.32));
    stroke(pen, faint(NATURE.shade, 0.12), 0.2);
  }
  for (const house of houses) (layout.region ? paintHamlet : paintRoof)(plot, house);
}

export const withRoofs = (areas: Box[], ...layouts: Layout[]): Box[] => [
  ...areas,
  ...(areas.length > 0 ? layouts : [])
    .flatMap((layout) => housesIn(layout))
    .map((house) => grown(boxAround(house), 1))
    .filter((roof) => areas.some((area) => overlap(area, roof))),
];

/** Far enough from a wall to be in a grain of the ground outside. */
const OUTSIDE = -0.2;

export function overRoofs(fog: Thickness, layout: Layout, area: Box): Thickness {
  const roofs = (layout.region || layout.picture ? [] : housesOver(layout, area)).map((house) => {
    const around = edgesOf(house).flatMap((wall) =>
      placesAlong(wall).map((at) => offset(at, normalOf(wall), OUTSIDE)),
    );
    return { house, thickness: Math.min(...around.map(fog)) };
  });
  if (roofs.length === 0) return fog;
  return (at) =>
    roofs.reduce(
      (least, { house, thickness }) =>
        thickness < least && encloses([house], at) ? thickness : least,
      fog(at),
    );
}
