import {
  boxAround,
  chunksIn,
  covers,
  distanceToLine,
  endsOf,
  GRAIN,
  grown,
  isOnFloor,
  sideOf,
  squaresIn,
  type Box,
  type Layout,
  type Point,
} from '@dodeca/maps';
import { terrainIn } from '../dungeon/terrain.ts';
import type { Land, Thickness } from '../land.ts';
import { blankSheet, type Pen } from '../pen.ts';
import type { UnpackedScene } from './unpack-scene.ts';

/** How thick the fog is over what is explored but not in sight, and over the rest. */
const THICKNESS = {
  gm: { remembered: 0.36, unknown: 0.8 },
  party: { remembered: 0.5, unknown: 1 },
};
const TINT = { gm: [23, 22, 44], party: [23, 19, 26] };

/** In grains: how far a wall and its hatching take their light from the floor beside them. */
const BAND = 3;
const PAD = BAND + 2;

/** Grains of the map, row by row. */
class Field {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  values: Float32Array;

  constructor(area: Box) {
    this.left = Math.floor(area.left * GRAIN) - PAD;
    this.top = Math.floor(area.top * GRAIN) - PAD;
    this.width = Math.ceil(area.right * GRAIN) + PAD - this.left;
    this.height = Math.ceil(area.bottom * GRAIN) + PAD - this.top;
    this.values = new Float32Array(this.width * this.height);
  }

  centreOf(index: number): Point {
    return [
      (this.left + (index % this.width) + 0.5) / GRAIN,
      (this.top + Math.floor(index / this.width) + 0.5) / GRAIN,
    ];
  }

  /** Mixes each value with its two neighbours, across and then down. The padding takes what wraps round. */
  mixed(
    values: Float32Array,
    mix: (before: number, own: number, after: number) => number,
  ): Float32Array {
    return [1, this.width].reduce(
      (from, step) =>
        from.map((own, index) => mix(from[index - step] ?? own, own, from[index + step] ?? own)),
      values,
    );
  }
}

function lightWalls(field: Field, layout: Layout, area: Box): void {
  let nearby = field.values;
  for (let step = 0; step < BAND; step++) nearby = field.mixed(nearby, Math.min);
  const reach = BAND / GRAIN;
  for (const wall of terrainIn(layout, grown(area, 2)).walls) {
    for (const [column, row] of squaresIn(grown(boxAround(endsOf(wall)), reach), 1 / GRAIN)) {
      const [x, y] = [column - field.left, row - field.top];
      if (x < 0 || y < 0 || x >= field.width || y >= field.height) continue;
      const index = y * field.width + x;
      const centre = field.centreOf(index);
      if (
        sideOf(wall, centre) < 0 &&
        distanceToLine(centre, wall) < reach &&
        !isOnFloor(layout, centre)
      )
        field.values[index] = nearby[index] ?? 1;
    }
  }
}

/** Paints the fog over an area, with a pen that measures in cells. */
export function paintFog(
  pen: Pen,
  { layout, fog, explored, inSight }: UnpackedScene,
  area: Box,
  gm: boolean,
  land?: Land,
): void {
  const { remembered, unknown } = THICKNESS[gm ? 'gm' : 'party'];
  // The GM's fog tints what is lit, and leaves bare rock as it is.
  if (gm) pen.globalCompositeOperation = 'darken';
  const onGround: Thickness = (at) => {
    if (!covers(explored, at)) return unknown;
    return fog === 'hand' || covers(inSight, at) ? 0 : remembered;
  };
  const padded = grown(area, PAD / GRAIN);
  const thicknessAt = land?.overRoofs(onGround, layout, padded) ?? onGround;
  if (
    thicknessAt === onGround &&
    chunksIn(padded).every((chunk) => explored[chunk] === undefined)
  ) {
    pen.fillStyle = `rgb(${TINT[gm ? 'gm' : 'party'].join(' ')} / ${unknown})`;
    pen.fillRect(
      area.left - 1,
      area.top - 1,
      area.right - area.left + 2,
      area.bottom - area.top + 2,
    );
    return;
  }

  const field = new Field(area);
  field.values = field.values.map((_, index) => thicknessAt(field.centreOf(index)));
  // A picture's walls are painted astride the lines that stop sight.
  if (layout.picture) field.values = field.mixed(field.values, Math.min);
  else lightWalls(field, layout, area);

  const sheet = blankSheet(field.width, field.height);
  const image = sheet.createImageData(field.width, field.height);
  field
    .mixed(field.values, (before, own, after) => (before + 2 * own + after) / 4)
    .forEach((thickness, index) => {
      image.data.set(TINT[gm || thickness < 0.6 ? 'gm' : 'party'], index * 4);
      image.data[index * 4 + 3] = thickness * 255;
    });
  sheet.putImageData(image, 0, 0);
  pen.drawImage(
    sheet.canvas,
    field.left / GRAIN,
    field.top / GRAIN,
    field.width / GRAIN,
    field.height / GRAIN,
  );
}
