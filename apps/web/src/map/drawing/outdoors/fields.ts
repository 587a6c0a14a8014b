// What lies flat: grass, water, roads and the bridges where those two cross.
import { cellCentre, grown, offset, type Point, squaresIn } from '@dodeca/maps';
import { traceStone } from '../dungeon/floor.ts';
import { scatterAt } from '../dungeon/scatter.ts';
import { outlineOf } from '../dungeon/terrain.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import { fill, glow, polar, stroke, traceCircle, traceLines } from '../pen.ts';
import { NATURE } from './colours.ts';
import { liesOn, paintRims, paintWithin, type Plot, ringsIn, spotsIn } from './layers.ts';

/** In cells. */
const PATCH = 3;

/** A region's banks and verges are finer, since it is seen from higher up. */
const finenessOf = ({ layout }: Plot): number => (layout.region ? 0.45 : 1);

export function paintGrass(plot: Plot): void {
  const { pen, area } = plot;
  if (!plot.detailed) return;
  for (const square of squaresIn(grown(area, 1.5 * PATCH), PATCH)) {
    const scatter = scatterAt(square, 'tint');
    const at = offset([0, 0], offset(square, [scatter(), scatter()]), PATCH);
    const color = scatter() < 0.5 ? NATURE.lush : NATURE.parched;
    glow(pen, at, PATCH * scatter(0.6, 1.1), [0, faint(color, 0.42)], [1, faint(color, 0)]);
  }
  const tufts: Point[][] = [];
  for (const cell of squaresIn(grown(area, 0.3), 1)) {
    const scatter = scatterAt(cell, 'grass');
    for (let left = scatter(-1, 1.8); left > 0; left--) {
      const root = offset(cell, [scatter(), scatter()]);
      const height = scatter(0.1, 0.18) * Math.sqrt(finenessOf(plot));
      for (const lean of [-1, 0, 1]) {
        const foot = offset(root, [lean * 0.04, 0]);
        tufts.push([foot, polar(-Math.PI / 2 + lean * 0.45, height * scatter(0.7, 1.1), foot)]);
      }
    }
    if (plot.layout.region || scatter() > 0.07) continue;
    for (let left = 3; left > 0; left--) {
      traceCircle(pen, 0.035, offset(cell, [scatter(0.25, 0.75), scatter(0.25, 0.75)]));
      fill(pen, design('--paper'));
    }
  }
  traceLines(pen, ...tufts);
  stroke(pen, faint(NATURE.blade, 0.6), 0.024);
}

function paintRipples(plot: Plot): void {
  const { pen, area } = plot;
  const isDeep = (at: Point): boolean =>
    [0, 1, 2, 3].every((quarter) => liesOn(plot, 'water', polar((quarter * Math.PI) / 2, 0.6, at)));
  for (const at of [...squaresIn(grown(area, 1.2), 1)].map(cellCentre).filter(isDeep))
    glow(pen, at, 1.2, [0, faint(MATERIAL.deepWater, 0.26)], [1, faint(MATERIAL.deepWater, 0)]);
  const size = finenessOf(plot);
  for (const { at, scatter } of spotsIn(plot, 0.9, (each) => liesOn(plot, 'water', each))) {
    const [[x, y], half] = [at, scatter(0.12, 0.22) * Math.sqrt(size)];
    pen.beginPath();
    pen.moveTo(x - half, y);
    pen.quadraticCurveTo(x - half / 2, y + half / 2, x, y);
    pen.quadraticCurveTo(x + half / 2, y + half / 2, x + half, y);
    stroke(pen, faint(MATERIAL.foam, 0.65), 0.026);
  }
}

export function paintRivers(plot: Plot): void {
  const [rings, size] = [ringsIn(plot, 'water'), finenessOf(plot)];
  if (rings.length === 0) return;
  const outline = outlineOf(rings);
  paintRims(
    plot.pen,
    outline,
    [faint(NATURE.lush, 0.55), 0.8 * size],
    [NATURE.bank, 0.42 * size],
    [design('--wall'), 0.1 * size],
  );
  paintWithin(plot.pen, outline, NATURE.river, () => plot.detailed && paintRipples(plot));
}

function paintStones(plot: Plot, step: number, share: number, color: string): void {
  const { pen, layout, detailed } = plot;
  if (!detailed || layout.region) return;
  for (const { at, scatter } of spotsIn(plot, step, (each) => liesOn(plot, 'road', each), 0.3)) {
    if (scatter() > share) continue;
    traceStone(pen, at, scatter(0.04, 0.08) * (1 + share), scatter);
    fill(pen, color);
    stroke(pen, faint(MATERIAL.shadow, 0.45), 0.016);
  }
}

export function paintRoads(plot: Plot): void {
  const [{ pen }, rings, size] = [plot, ringsIn(plot, 'road'), finenessOf(plot)];
  if (rings.length === 0) return;
  const [road, pools] = [outlineOf(rings), ringsIn(plot, 'water')];
  const overWater = (paint: () => void): void => {
    if (pools.length > 0) paintWithin(pen, outlineOf(pools), 'transparent', paint);
  };
  const ink = design('--wall');

  paintRims(
    pen,
    road,
    [faint(NATURE.parched, 0.55), 0.45 * size],
    [faint(MATERIAL.engraving, 0.85), 0.07],
  );
  overWater(() =>
    paintRims(
      pen,
      road,
      [faint(NATURE.shade, 0.25), 0.8 * size],
      [ink, 0.48 * size],
      [MATERIAL.paleStone, 0.36 * size],
      [ink, 0.1 * size],
    ),
  );
  paintWithin(pen, road, NATURE.dirt, () => {
    paintStones(plot, 0.6, 0.22, MATERIAL.pebble);
    if (pools.length > 0)
      paintWithin(pen, outlineOf(pools), MATERIAL.stone, () =>
        paintStones(plot, 0.3, 1, MATERIAL.paleStone),
      );
  });
}
