import { chunksIn, grown, holds, lengthOf, ringOfBox, type Box, type Layout } from '@dodeca/maps';
import { seenThrough, type Camera } from '../camera.ts';
import type { PaintGround } from '../land.ts';
import { design, faint } from '../palette.ts';
import { stroke, type Pen } from '../pen.ts';
import { paintDoor } from './doors.ts';
import { paintFloor } from './floor.ts';
import { paintGrid } from './grid-lines.ts';
import { paintHatching } from './hatching.ts';
import { paintFirelight, paintShade } from './light.ts';
import { paintProp, PROP_REACH } from './props.ts';
import { paintStairs } from './stairs.ts';
import { isNear, outlineOf, terrainIn, traceSegments, wallsNear } from './terrain.ts';
import { paintWater } from './water.ts';

export const WALL_THICKNESS = 0.125;
/** In pixels to a cell: below it, hatching and cracks would be a blur. */
const DETAIL_FROM = 15;

function paintRooms(pen: Pen, layout: Layout, area: Box, cell: number): void {
  const detailed = cell >= DETAIL_FROM;
  const terrain = terrainIn(layout, grown(area, 1.5));
  if (terrain.floor.length === 0) return;
  const lights = Object.values(layout.lights).filter(({ at, radius }) =>
    holds(grown(area, radius + 1), at),
  );
  const outline = outlineOf(terrain.floor);

  if (detailed) paintHatching(pen, terrain, area);
  pen.lineCap = 'round';
  traceSegments(pen, terrain.walls);
  if (!detailed) stroke(pen, faint(design('--hatch'), 0.6), 1.1);
  // The floor then covers the inner half of this line.
  stroke(pen, design('--wall'), WALL_THICKNESS * 2);
  pen.lineCap = 'butt';
  pen.fillStyle = design('--floor');
  pen.fill(outline);

  pen.save();
  pen.clip(outline);
  if (detailed) paintFloor(pen, terrain, layout.grid, area);
  paintFlights(pen, layout, area);
  paintShade(pen, outline, lights, area);
  paintFirelight(pen, lights);
  paintWater(pen, terrain.water, area);
  paintProps(pen, layout, area);
  pen.restore();
}

export function paintFlights(pen: Pen, { stairs }: Layout, area: Box): void {
  for (const flight of Object.values(stairs))
    if (isNear(flight.line, grown(area, flight.width))) paintStairs(pen, flight);
}

export function paintProps(pen: Pen, { props }: Layout, area: Box): void {
  const near = grown(area, PROP_REACH);
  for (const prop of Object.values(props)) if (holds(near, prop.at)) paintProp(pen, prop);
}

/** Paints an area of a map, with a pen that measures in cells. `cell` is one's width in pixels. */
export function paintDungeon(
  pen: Pen,
  layout: Layout,
  area: Box,
  cell: number,
  paintGround: PaintGround = paintRooms,
): void {
  const near = grown(area, 0.5);
  pen.lineJoin = 'round';
  if (layout.picture) {
    pen.save();
    pen.clip(outlineOf([ringOfBox(layout.picture.box)]));
    if (cell >= DETAIL_FROM) paintGrid(pen, layout.grid, area, '#00000038', 1 / cell);
    paintFirelight(
      pen,
      Object.values(layout.lights).filter(({ at, radius }) => holds(grown(area, radius), at)),
      0.35,
    );
    paintFlights(pen, layout, area);
    paintProps(pen, layout, area);
    pen.restore();
  } else {
    paintGround(pen, layout, area, cell);
    pen.lineCap = 'square';
    const partitions = chunksIn(near).flatMap((chunk) => layout.ground[chunk]?.partitions ?? []);
    traceSegments(pen, [...partitions, ...wallsNear(layout, near)]);
    stroke(pen, design('--wall'), WALL_THICKNESS * 1.2);
    pen.lineCap = 'butt';
  }
  for (const door of Object.values(layout.doors))
    if (isNear(door.line, grown(near, lengthOf(door.line)))) paintDoor(pen, door);
}

/** Lends the pen in cells, for the area that a camera shows in a box of pixels. */
export function throughCamera(
  pen: Pen,
  camera: Camera,
  pixels: Box,
  paint: (area: Box) => void,
): void {
  pen.save();
  pen.transform(camera.cell, 0, 0, camera.cell, camera.x, camera.y);
  paint(seenThrough(camera, pixels));
  pen.restore();
}

export function paintRock(pen: Pen, { left, top, right, bottom }: Box): void {
  pen.fillStyle = design('--rock');
  pen.fillRect(left, top, right - left, bottom - top);
}
