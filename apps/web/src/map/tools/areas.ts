// An area that is dragged out, as a box of cells or with a lasso.
import { type Point, ringOfBox } from '@dodeca/maps';
import type { Mark } from '../drawing/marks/marks.ts';
import { type Stroke, thinned } from '../drawing/tool.ts';
import { boxMark, cellsOf } from './snap.ts';

export const outlineIn = (stroke: Stroke, lasso: boolean): Point[] =>
  lasso ? thinned(stroke.points) : [...ringOfBox(cellsOf(stroke))];

export function areaMarks(stroke: Stroke, lasso: boolean): Mark[] {
  if (stroke.isTap) return [];
  return [
    lasso
      ? { form: 'path', points: stroke.points, ink: 'gold', wash: true }
      : boxMark(cellsOf(stroke)),
  ];
}
