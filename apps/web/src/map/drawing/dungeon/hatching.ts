import { distanceToLine, grown, sideOf, squaresIn, type Box, type Point } from '@dodeca/maps';
import { design, faint } from '../palette.ts';
import { drawAt, fill, stroke, traceLines, tracePolygon, type Pen } from '../pen.ts';
import { scatterAt, type Scatter } from './scatter.ts';
import type { Terrain } from './terrain.ts';

const PATCH_STEP = 0.27;
const BAND = 0.42;
/** Patches to a block's side. The walls near each block are found once. */
const BLOCK = 4;
const LINE_PITCH = 0.082;

function paintPatch(pen: Pen, scatter: Scatter, brightness: number): void {
  pen.rotate(scatter(0, Math.PI));
  const [left, right] = [scatter(-0.07, 0.07), scatter(-0.07, 0.07)];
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
export function paintHatching(pen: Pen, terrain: Terrain, area: Box): void {
  const patches = [];
  for (const cell of squaresIn(grown(area, 0.5), PATCH_STEP * BLOCK)) {
    const [left, top] = [cell[0] * BLOCK, cell[1] * BLOCK];
    const middle: Point = [(left + BLOCK / 2) * PATCH_STEP, (top + BLOCK / 2) * PATCH_STEP];
    const walls = terrain.walls.filter(
      (wall) => distanceToLine(middle, wall) < BAND + PATCH_STEP * BLOCK,
    );
    if (walls.length === 0) continue;

    for (const square of squaresIn({ left, top, right: left + BLOCK, bottom: top + BLOCK }, 1)) {
      const scatter = scatterAt(square, 'hatching');
      const at: Point = [
        (square[0] + scatter(0.25, 0.75)) * PATCH_STEP,
        (square[1] + scatter(0.25, 0.75)) * PATCH_STEP,
      ];
      const depth = Math.min(...walls.map((wall) => distanceToLine(at, wall)));
      // Where the fog cuts a room short there is no floor, and no rock either.
      const isRock = walls.some(
        (wall) => sideOf(wall, at) < 0 && distanceToLine(at, wall) === depth,
      );
      if (isRock && depth < BAND * scatter(0.75, 1.15) && !terrain.isFloor(at))
        patches.push({ at, scatter, depth, layer: scatter() });
    }
  }

  for (const { at, scatter, depth } of patches.sort((a, b) => a.layer - b.layer)) {
    drawAt(pen, at, () => paintPatch(pen, scatter, Math.min(1, 1.2 - depth)));
  }
}
