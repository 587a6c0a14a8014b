import { byRows, cellCentre, HEX_ROW, type Box, type Grid, type Point } from '@dodeca/maps';
import { polar, stroke, traceLines, type Pen } from '../pen.ts';

const HEX_RADIUS = 1 / Math.sqrt(3);

export function paintGrid(pen: Pen, grid: Grid, area: Box, color: string, width: number): void {
  if (grid === 'none') return;
  const lines: Point[][] = [];
  if (grid === 'square') {
    for (let x = Math.floor(area.left); x <= area.right + 0.1; x++)
      lines.push([
        [x, area.top],
        [x, area.bottom],
      ]);
    for (let y = Math.floor(area.top); y <= area.bottom + 0.1; y++)
      lines.push([
        [area.left, y],
        [area.right, y],
      ]);
  } else {
    const [[left, top], [right, bottom]] = [
      byRows(grid, [area.left, area.top]),
      byRows(grid, [area.right, area.bottom]),
    ];
    for (let row = Math.floor(top / HEX_ROW) - 2; row * HEX_ROW < bottom + 1; row++) {
      for (let x = Math.floor(left) - 2 + Math.abs(row % 2) / 2; x < right + 1; x++) {
        // Three sides of each; the neighbours have the rest.
        const centre = cellCentre([x, row * HEX_ROW]);
        lines.push(
          [-90, -30, 30, 90].map((degrees) =>
            byRows(grid, polar((degrees * Math.PI) / 180, HEX_RADIUS, centre)),
          ),
        );
      }
    }
  }
  traceLines(pen, ...lines);
  stroke(pen, color, width);
}
