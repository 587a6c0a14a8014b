// Trees and hills. A village has them from above, and a region from the side, as old maps do.
import { offset, type Point } from '@dodeca/maps';
import { outlineOf } from '../dungeon/terrain.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  drawAt,
  fill,
  FULL_TURN,
  type Pen,
  polar,
  stroke,
  traceCircle,
  traceLines,
  tracePolygon,
} from '../pen.ts';
import { NATURE } from './colours.ts';
import { liesOn, oneOf, paintWithin, type Plot, ringsIn, type Spot, spotsIn } from './layers.ts';

/** Traces a cloud of leaves about the origin. */
function traceCrown(pen: Pen, radius: number, { scatter }: Spot, lobes: number): void {
  const turn = scatter(0, FULL_TURN);
  const angleOf = (lobe: number): number => turn + (lobe * FULL_TURN) / lobes;
  pen.beginPath();
  pen.moveTo(...polar(turn, radius * 0.84));
  for (let lobe = 0; lobe < lobes; lobe++)
    pen.quadraticCurveTo(
      ...polar(angleOf(lobe + 0.5), radius * scatter(1.08, 1.3)),
      ...polar(angleOf(lobe + 1), radius * 0.84),
    );
  pen.closePath();
}

function paintCrown(pen: Pen, spot: Spot): void {
  const { scatter } = spot;
  const radius = scatter(0.55, 0.8);
  traceCircle(pen, radius, [0.12, 0.18]);
  fill(pen, faint(NATURE.shade, 0.28));
  traceCrown(pen, radius, spot, 9);
  fill(pen, oneOf(NATURE.leaves, scatter));
  stroke(pen, design('--wall'), 0.045);
  drawAt(pen, [-0.12 * radius, -0.16 * radius], () => {
    traceCrown(pen, radius * 0.62, spot, 7);
    fill(pen, faint(NATURE.sunlit, 0.24));
  });
  pen.beginPath();
  for (const quarter of [-0.3, 0.7, 1.7]) {
    const angle = (quarter + scatter(0, 0.5)) * (FULL_TURN / 4);
    const middle = polar(angle, radius * scatter(0.25, 0.45));
    pen.moveTo(...polar(angle - 1, radius * 0.2, middle));
    pen.arc(...middle, radius * 0.2, angle - 1, angle + 1);
  }
  stroke(pen, faint(NATURE.shade, 0.6), 0.028);
}

function paintLittleTree(pen: Pen, spot: Spot): void {
  const radius = spot.scatter(0.15, 0.2);
  traceLines(pen, [
    [0, 0],
    [0, radius + 0.08],
  ]);
  stroke(pen, design('--wall'), 0.04);
  if (spot.scatter() < 0.3)
    tracePolygon(pen, [
      [0, -1.5 * radius],
      [radius * 0.85, radius * 0.8],
      [-radius * 0.85, radius * 0.8],
    ]);
  else traceCrown(pen, radius, spot, 6);
  fill(pen, oneOf(NATURE.leaves, spot.scatter));
  stroke(pen, design('--wall'), 0.026);
}

function paintHill(pen: Pen, { scatter }: Spot): void {
  const half = scatter(0.36, 0.5);
  const peak: Point = [scatter(-0.08, 0.08), -half * scatter(0.7, 1.15)];
  const [left, right]: [Point, Point] = [
    [-half, 0.18],
    [half, 0.18],
  ];
  const ridge = [
    left,
    offset(peak, [-half * 0.4, half * 0.45]),
    peak,
    offset(peak, [half * 0.5, half * 0.55]),
    right,
  ];
  tracePolygon(pen, ridge);
  fill(pen, NATURE.bank);
  tracePolygon(pen, [...ridge.slice(2), [0.1, 0.18], [peak[0] - 0.05, peak[1] / 3]]);
  fill(pen, faint(MATERIAL.engraving, 0.45));
  traceLines(pen, ridge);
  stroke(pen, design('--wall'), 0.032);
}

/** The ground under them, which from afar is all that shows. */
export function paintThickets(plot: Plot): void {
  const opacity = plot.detailed ? 0.5 : 1;
  paintWithin(plot.pen, outlineOf(ringsIn(plot, 'hills')), faint(NATURE.hill, opacity));
  paintWithin(plot.pen, outlineOf(ringsIn(plot, 'trees')), faint(NATURE.undergrowth, opacity));
}

export function paintWoods(plot: Plot): void {
  const { pen, layout, detailed } = plot;
  if (!detailed) return;
  const grow = (layer: 'trees' | 'hills', step: number, paint: typeof paintHill): void => {
    if (ringsIn(plot, layer).length === 0) return;
    for (const spot of spotsIn(plot, step, (at) => liesOn(plot, layer, at), 1.2))
      drawAt(pen, spot.at, () => paint(pen, spot));
  };
  grow('hills', 0.7, paintHill);
  if (layout.region) grow('trees', 0.4, paintLittleTree);
  else grow('trees', 1.05, paintCrown);
}
