import { boxOf, grown, holds, ringOfBox, type Box, type Layout } from '@dodeca/maps';
import { design, faint } from '../palette.ts';
import { fill, stroke, traceCircle, tracePolygon, type Pen } from '../pen.ts';
import { paintGrid } from './grid-lines.ts';
import { outlineOf, traceSegments, wallsNear } from './terrain.ts';

/** What a GM who is building needs to see: the scene's edge and grid, and the walls and lights over a picture. */
export function paintBlueprint(pen: Pen, layout: Layout, area: Box, cell: number): void {
  const edge = outlineOf([ringOfBox(boxOf(layout))]);
  pen.save();
  pen.clip(edge);
  paintGrid(
    pen,
    layout.grid === 'none' ? 'square' : layout.grid,
    area,
    layout.picture ? '#7fe7ff66' : '#ffffff17',
    1 / cell,
  );
  pen.restore();
  tracePolygon(pen, ringOfBox(boxOf(layout)));
  stroke(pen, faint(design('--text'), 0.35), 1.5 / cell);

  if (layout.picture) {
    pen.lineCap = 'round';
    traceSegments(pen, wallsNear(layout, grown(area, 0.5)));
    stroke(pen, design('--wall'), 5 / cell);
    stroke(pen, design('--ally'), 2.5 / cell);
  }
  for (const { at, color } of Object.values(layout.lights)) {
    if (!holds(grown(area, 0.5), at)) continue;
    traceCircle(pen, 0.13, at);
    fill(pen, color);
    stroke(pen, design('--wall'), 0.05);
  }
}
