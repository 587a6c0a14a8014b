import type { Point, Shape } from '@dodeca/maps';
import { grown, squaresIn, type Box } from '../camera.ts';
import { design, faint } from '../palette.ts';
import { drawAt, fill, stroke, traceLines, tracePolygon, type Pen } from '../pen.ts';
import { chanceAt, type Chance } from './chance.ts';
import { distanceFrom } from './outline.ts';

const PATCH_STEP = 0.27;
const BAND = 0.42;
const LINE_PITCH = 0.082;

function paintPatch(pen: Pen, chance: Chance, brightness: number): void {
  pen.rotate(chance(0, Math.PI));
  const [left, right] = [chance(-0.07, 0.07), chance(-0.07, 0.07)];
  const across = (row: number): [Point, Point] => [
    [-0.21 + (left * row) / 2, row * LINE_PITCH],
    [0.21 + (right * row) / 2, row * LINE_PITCH],
  ];
  // Each patch blots out what it lies on, so that lines meet and never cross.
  tracePolygon(pen, [...across(-2.6), ...across(2.6).toReversed()]);
  fill(pen, design('--rock'));
  traceLines(pen, ...[-2, -1, 0, 1, 2].map(across));
  stroke(pen, faint(design('--hatch'), brightness), LINE_PITCH * 0.66);
}

/** Patches of short parallel lines, in a ragged band outside the walls. */
export function paintHatching(pen: Pen, floor: readonly Shape[], area: Box): void {
  const patches = [];
  for (const square of squaresIn(grown(area, 0.5), PATCH_STEP)) {
    const chance = chanceAt(square, 'hatching');
    const at: Point = [
      (square[0] + chance(0.25, 0.75)) * PATCH_STEP,
      (square[1] + chance(0.25, 0.75)) * PATCH_STEP,
    ];
    const depth = distanceFrom(floor, at);
    if (depth > 0 && depth < BAND * chance(0.75, 1.15)) {
      patches.push({ at, chance, depth, layer: chance() });
    }
  }
  for (const { at, chance, depth } of patches.sort((a, b) => a.layer - b.layer)) {
    drawAt(pen, at, () => paintPatch(pen, chance, Math.min(1, 1.2 - depth)));
  }
}
