import {
  cellCentre,
  distanceToLine,
  grown,
  squaresIn,
  type Box,
  type Grid,
  type Point,
} from '@dodeca/maps';
import { design, faint, MATERIAL } from '../palette.ts';
import { fill, FULL_TURN, polar, stroke, traceLines, tracePolygon, type Pen } from '../pen.ts';
import { paintGrid } from './grid-lines.ts';
import { scatterAt, type Scatter } from './scatter.ts';
import type { Terrain } from './terrain.ts';

/** Traces a stone with a few uneven sides. */
export function traceStone(pen: Pen, at: Point, radius: number, scatter: Scatter): void {
  const turn = scatter(0, FULL_TURN);
  const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
    polar(turn + ((corner + scatter(0, 0.5)) * FULL_TURN) / 6, radius * scatter(0.75, 1.15), at),
  );
  tracePolygon(pen, corners);
}

function paintCrack(pen: Pen, cell: Point, scatter: Scatter): void {
  const inward = (Math.floor(scatter(0, 4)) * FULL_TURN) / 4;
  const edge = polar(inward, -0.5, cellCentre(cell));
  const onward = (from: Point, veer: number): Point =>
    polar(inward + veer * scatter(0.2, 0.9), scatter(0.08, 0.17), from);
  const start = polar(inward + FULL_TURN / 4, scatter(-0.3, 0.3), edge);
  const bend = onward(start, 1);
  const fork = onward(bend, -1);
  traceLines(pen, [start, bend, fork, onward(fork, 0.7)], [fork, onward(fork, -1.8)]);
  stroke(pen, faint(MATERIAL.shadow, 0.34), 0.018);
}

function paintDebris(pen: Pen, cell: Point, byWall: boolean): void {
  const scatter = scatterAt(cell, 'debris');
  if (scatter() < 0.2) paintCrack(pen, cell, scatter);
  if (scatter() > (byWall ? 0.5 : 0.14)) return;
  for (let left = scatter(0, 3); left > 0; left--) {
    const at: Point = [cell[0] + scatter(0.1, 0.9), cell[1] + scatter(0.1, 0.9)];
    traceStone(pen, at, scatter(0.022, 0.062), scatter);
    fill(pen, MATERIAL.pebble);
    stroke(pen, faint(MATERIAL.shadow, 0.55), 0.016);
  }
}

/** Flagstones, their joints, cracks and pebbles. The pen is clipped to the floor. */
export function paintFloor(pen: Pen, terrain: Terrain, grid: Grid, area: Box): void {
  const cells = [...squaresIn(grown(area, 0.1), 1)];
  for (const cell of grid === 'square' ? cells : []) {
    const tint = scatterAt(cell, 'tint')(-0.13, 0.16);
    pen.fillStyle = tint < 0 ? faint(MATERIAL.engraving, -tint) : faint(design('--paper'), tint);
    pen.fillRect(...cell, 1, 1);
  }
  paintGrid(pen, grid, area, faint(MATERIAL.shadow, grid === 'square' ? 0.22 : 0.34), 0.022);

  for (const cell of cells.filter((each) => terrain.isFloor(cellCentre(each)))) {
    paintDebris(
      pen,
      cell,
      terrain.walls.some((wall) => distanceToLine(cellCentre(cell), wall) < 1),
    );
  }
}
