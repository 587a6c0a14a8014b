// How a picture lies on the grid.
import { type Box, boxOf, type Size } from '../geometry/boxes.ts';
import { clamp, type Point } from '../geometry/points.ts';
import type { Layout, Picture } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';

/** The size of the scene that a picture in this box needs. A sliver of a cell makes no column. */
export const sizeAround = ({ right, bottom }: Box): Size => ({
  width: Math.max(1, Math.ceil(right - 0.02)),
  height: Math.max(1, Math.ceil(bottom - 0.02)),
});

/** Cell sizes that map makers use, the likeliest first. */
const USUAL_CELLS = [140, 100, 70, 150, 200, 128, 256, 72, 50, 300];
const LEAST_CELL = 8;

/** Columns and rows from a name such as "Crypt [30x20].png" or "crypt-140ppi.jpg"; null if it gives none that fit. */
export function gridInName(name: string, { width, height }: Size): Point | null {
  for (const [, a = '', b = ''] of name.matchAll(
    /(?<![\d.])(\d{1,3}(?:\.\d+)?)[ _]*[x×][ _]*(\d{1,3}(?:\.\d+)?)(?!\d)/gi,
  )) {
    const fits = ([columns, rows]: Point): boolean =>
      width / columns >= LEAST_CELL &&
      Math.max(columns, rows) <= MAP_LIMITS.side &&
      Math.abs(width / columns / (height / rows) - 1) < 0.05;
    // Some makers give the rows first.
    const found = (
      [
        [Number(a), Number(b)],
        [Number(b), Number(a)],
      ] as const
    ).find(fits);
    if (found) return found;
  }
  const cell = Number(/(?<!\d)(\d{2,3})[ _-]?(?:ppi|dpi|ppg|px)(?![a-z])/i.exec(name)?.[1] ?? 0);
  const fits = cell >= LEAST_CELL && Math.max(width, height) / cell <= MAP_LIMITS.side;
  return fits ? [width / cell, height / cell] : null;
}

/** For a picture that says nothing of its grid. The GM then fits it. */
export function guessedGrid({ width, height }: Size): Point {
  const even = USUAL_CELLS.find(
    (cell) => width % cell === 0 && height % cell === 0 && Math.max(width, height) / cell <= 150,
  );
  const cell =
    even ?? Math.max(width, height) / clamp(Math.round(Math.max(width, height) / 100), 20, 100);
  return [width / cell, height / cell];
}

/** The picture's box, once a drag across so many of its printed cells has shown where they are. */
export function fittedBy({ box, width, height }: Picture, drag: Box, cells: number): Box {
  const perCell = [width / (box.right - box.left), height / (box.bottom - box.top)] as const;
  const cell =
    Math.max((drag.right - drag.left) * perCell[0], (drag.bottom - drag.top) * perCell[1]) / cells;
  const start = (pixels: number): number => Math.ceil(pixels / cell - 0.02) - pixels / cell;
  const [left, top] = [
    start((drag.left - box.left) * perCell[0]),
    start((drag.top - box.top) * perCell[1]),
  ];
  return { left, top, right: left + width / cell, bottom: top + height / cell };
}

/** The picture's box with so many columns or rows, from the same corner. Columns give square cells; rows then stretch them. */
export function countedAs(
  { box, width, height }: Picture,
  what: 'columns' | 'rows',
  cells: number,
): Box {
  const rows = what === 'rows' ? cells : (cells * height) / width;
  const right = what === 'rows' ? box.right : box.left + cells;
  return { ...box, right, bottom: Math.max(1, box.top + rows) };
}

/** Where a picture of the same shape as the scene's present one, or as the scene, would lie. Null for any other. */
export function boxShapedLike(layout: Layout, { width, height }: Size): Box | null {
  const old = layout.picture ?? layout;
  // A file of walls may be a fraction of a cell smaller than its scene.
  const slack = layout.picture ? 0.01 : 1 / Math.min(old.width, old.height);
  const isAlike = Math.abs(width / height / (old.width / old.height) - 1) < Math.min(slack, 0.1);
  return isAlike ? (layout.picture?.box ?? boxOf(layout)) : null;
}

/** As wide as the scene, if the limit allows, and of the picture's own shape. */
export function boxAcross(scene: Size, { width, height }: Size): Box {
  const columns = Math.min(scene.width, (MAP_LIMITS.side * width) / height);
  return boxOf({ width: columns, height: (columns * height) / width });
}
