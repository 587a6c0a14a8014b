import type { Layout } from '@dodeca/maps';
import { grown, holds, overlap, seenThrough, type Box, type Camera } from '../camera.ts';
import { design } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { paintDoor, paintStairs, paintWater } from './fixtures.ts';
import { paintFloor } from './floor.ts';
import { paintHatching } from './hatching.ts';
import { paintFirelight, paintShade } from './light.ts';
import { boundsOf, outlineOf } from './outline.ts';
import { paintProp, PROP_REACH } from './props.ts';

const WALL_THICKNESS = 0.125;

function paintRooms(pen: Pen, layout: Layout, area: Box): void {
  const floor = layout.floor.filter((shape) => overlap(boundsOf(shape), grown(area, 2)));
  if (floor.length === 0) return;
  const lights = layout.lights.filter(({ at, radius }) => holds(grown(area, radius + 1), at));
  const outline = outlineOf(floor);

  paintHatching(pen, floor, area);
  // The floor then covers the inner half of this line, and all of it where two shapes join.
  pen.strokeStyle = design('--wall');
  pen.lineWidth = WALL_THICKNESS * 2;
  pen.stroke(outline);
  pen.fillStyle = design('--floor');
  pen.fill(outline);

  pen.save();
  pen.clip(outline);
  paintFloor(pen, floor, area);
  for (const stairs of layout.stairs) paintStairs(pen, stairs);
  paintShade(pen, outline, lights, area);
  paintFirelight(pen, lights);
  for (const pool of layout.water) paintWater(pen, pool);
  for (const prop of layout.props) {
    if (holds(grown(area, PROP_REACH * (prop.scale ?? 1)), prop.at)) paintProp(pen, prop);
  }
  pen.restore();

  for (const door of layout.doors) paintDoor(pen, door);
}

/** Paints what a camera sees of a dungeon within a box of pixels. */
export function paintDungeon(pen: Pen, layout: Layout, camera: Camera, pixels: Box): void {
  pen.save();
  pen.fillStyle = design('--rock');
  pen.fillRect(pixels.left, pixels.top, pixels.right - pixels.left, pixels.bottom - pixels.top);
  pen.transform(camera.cell, 0, 0, camera.cell, camera.x, camera.y);
  pen.lineJoin = 'round';
  paintRooms(pen, layout, seenThrough(camera, pixels));
  pen.restore();
}
