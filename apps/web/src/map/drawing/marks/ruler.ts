import { cellDistance, straightDistance, type Grid, type Point } from '@dodeca/maps';
import type { Mark } from './marks.ts';

export const cellsInWords = (cells: number): string => (cells === 1 ? '1 cell' : `${cells} cells`);

export function rulerMark(grid: Grid, ends: readonly [Point, Point], name?: string): Mark {
  const cells =
    grid === 'none' ? Math.round(straightDistance(...ends) * 10) / 10 : cellDistance(...ends, grid);
  return {
    form: 'line',
    points: [...ends],
    ink: name ? 'teal' : 'gold',
    caption: (name ? `${name}: ` : '') + cellsInWords(cells),
  };
}
