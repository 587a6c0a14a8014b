import { type Box, boxOf, grown, holds, type Layout, ringOfBox } from '@dodeca/maps';
import { paintFlights, paintProps, WALL_THICKNESS } from '../dungeon/dungeon.ts';
import { paintFloor } from '../dungeon/floor.ts';
import { paintGrid } from '../dungeon/grid-lines.ts';
import { paintFirelight } from '../dungeon/light.ts';
import { outlineOf, terrainIn, traceSegments } from '../dungeon/terrain.ts';
import { design, faint } from '../palette.ts';
import { type Pen, stroke } from '../pen.ts';
import { NATURE } from './colours.ts';
import { paintGrass, paintRivers, paintRoads } from './fields.ts';
import { liesOn, paintWithin, type Plot, ringsIn } from './layers.ts';
import { paintHouses } from './roofs.ts';
import { paintThickets, paintWoods } from './woods.ts';

/** In pixels to a cell. */
const DETAIL_FROM = 9;
/** A torch is little to the sun. */
const FIRE_BY_DAY = 0.35;

export function paintOutdoors(pen: Pen, layout: Layout, area: Box, cell: number): void {
  const plot: Plot = { pen, layout, area, detailed: cell >= DETAIL_FROM };
  const terrain = terrainIn(layout, grown(area, 1.5));
  const paving = ringsIn(plot, 'paving');
  pen.save();
  pen.lineCap = 'round';
  // The grass then covers the inner half of this line, as a dungeon's floor does.
  traceSegments(pen, terrain.walls);
  stroke(pen, design('--wall'), WALL_THICKNESS * 2);

  paintWithin(pen, outlineOf(terrain.floor), NATURE.grass, () => {
    paintGrass(plot);
    paintThickets(plot);
    paintRivers(plot);
    paintRoads(plot);
    if (plot.detailed)
      paintGrid(
        pen,
        layout.grid,
        area,
        faint(NATURE.shade, layout.region ? 0.3 : 0.17),
        Math.max(0.022, 1 / cell),
      );
    if (paving.length > 0)
      paintWithin(pen, outlineOf(paving), design('--floor'), () => {
        const isFloor = liesOn.bind(null, plot, 'paving');
        if (plot.detailed) paintFloor(pen, { ...terrain, isFloor }, layout.grid, area);
      });
    paintWoods(plot);
    paintFlights(pen, layout, area);
    const lights = Object.values(layout.lights).filter(({ at, radius }) =>
      holds(grown(area, radius), at),
    );
    paintFirelight(pen, lights, FIRE_BY_DAY);
    paintProps(pen, layout, area);
  });
  pen.clip(outlineOf([ringOfBox(boxOf(layout))]));
  paintHouses(plot);
  pen.restore();
}
