import { cellCentre, encloses, grown, offset, squaresIn, type Box, type Ring } from '@dodeca/maps';
import { design, faint, MATERIAL } from '../palette.ts';
import { FULL_TURN, glow, stroke, type Pen } from '../pen.ts';
import { scatterAt } from './scatter.ts';
import { outlineOf } from './terrain.ts';

/** Pools come in chunks, so each rim is drawn first, and the water then covers those that are only seams. */
export function paintWater(pen: Pen, pools: readonly Ring[], area: Box): void {
  if (pools.length === 0) return;
  const outline = outlineOf(pools);
  for (const [color, width] of [
    [design('--wall'), 0.34],
    [MATERIAL.stone, 0.26],
    [design('--wall'), 0.07],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash([]);
    pen.stroke(outline);
  }

  pen.save();
  pen.clip(outline);
  pen.fillStyle = MATERIAL.water;
  pen.fill(outline);
  pen.lineCap = 'round';
  const cells = [...squaresIn(grown(area, 1), 1)].filter((cell) =>
    encloses(pools, cellCentre(cell)),
  );
  for (const cell of cells)
    glow(
      pen,
      cellCentre(cell),
      1.1,
      [0, faint(MATERIAL.deepWater, 0.42)],
      [1, faint(MATERIAL.deepWater, 0)],
    );
  for (const cell of cells) {
    const scatter = scatterAt(cell, 'debris');
    const at = offset(cell, [scatter(0.25, 0.75), scatter(0.25, 0.75)]);
    for (const radius of [scatter(0.1, 0.16), scatter(0.26, 0.36)]) {
      const start = scatter(0, FULL_TURN);
      pen.beginPath();
      pen.arc(...at, radius, start, start + scatter(1.2, 2.8));
      stroke(pen, faint(MATERIAL.foam, 0.5), 0.024);
    }
  }
  pen.restore();
}
