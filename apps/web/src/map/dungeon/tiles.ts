import type { Layout, Point } from '@dodeca/maps';
import { boxOf, grown, overlap, seenThrough, squaresIn, type Box, type Camera } from '../camera.ts';
import { design } from '../palette.ts';
import { blankSheet, type Pen } from '../pen.ts';
import { paintDungeon } from './dungeon.ts';

/** In the screen's own pixels, as is everything here. A tile takes 1 MB. */
const TILE = 512;
const SPARE_TILES = 16;
const TILES_PER_FRAME = 3;
/** A zoom stretches the tiles that there are, and new ones are painted once it has rested. */
const REST_MS = 120;
/** How far hatching reaches beyond the layout, in cells. */
const FRINGE = 1;
const SKETCH = { side: 1024, cell: 32 };

/** The dungeon at one size, with the tiles that were used longest ago first. */
interface Level {
  cell: number;
  tiles: Map<string, HTMLCanvasElement>;
}

/** Keeps the dungeon as pixels, so that a frame only has to copy them. */
export class Tiles {
  readonly layout: Layout;
  readonly #bounds: Box;
  #level: Level | undefined;
  /** Stands in for tiles that have yet to be painted, over the sketch. */
  #former: Level | undefined;
  /** The whole map, coarsely, so that a fast pan or zoom never shows a hole. */
  #sketch: HTMLCanvasElement | undefined;
  #zoom = { cell: 0, since: 0 };

  constructor(layout: Layout) {
    this.layout = layout;
    this.#bounds = grown(boxOf(layout), FRINGE);
  }

  /** Has everything painted anew, as when a prop's picture has arrived. */
  refresh(): void {
    if (this.#level) this.#begin(this.#level.cell);
  }

  /** Gives false while it needs more frames to become sharp. */
  paint(pen: Pen, camera: Camera, now: number): boolean {
    if (camera.cell !== this.#zoom.cell) this.#zoom = { cell: camera.cell, since: now };
    const rested = now - this.#zoom.since >= REST_MS;
    const level =
      this.#level && (this.#level.cell === camera.cell || !rested)
        ? this.#level
        : this.#begin(camera.cell);
    const seen = seenThrough(camera, boxOf(pen.canvas));
    const sharp = level.cell === camera.cell && this.#fillIn(level, seen);

    pen.fillStyle = design('--rock');
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (sharp) this.#former = undefined;
    else place(pen, camera, (this.#sketch ??= this.#paintSketch()), this.#bounds);
    if (this.#former) copy(pen, camera, this.#former);
    copy(pen, camera, level);
    return sharp;
  }

  #begin(cell: number): Level {
    if (this.#level?.tiles.size) this.#former = this.#level;
    this.#level = { cell, tiles: new Map() };
    return this.#level;
  }

  /** Paints a few of the missing tiles, and says whether all are now there. */
  #fillIn({ cell, tiles }: Level, seen: Box): boolean {
    const wanted = [...squaresIn(seen, TILE / cell)].filter((square) =>
      overlap(areaOf(square, cell), this.#bounds),
    );
    let missing = 0;
    for (const square of wanted) {
      const key = String(square);
      let tile = tiles.get(key);
      if (!tile && ++missing > TILES_PER_FRAME) continue;
      tile ??= this.#paintSheet(TILE, TILE, { x: -square[0] * TILE, y: -square[1] * TILE, cell });
      tiles.delete(key);
      tiles.set(key, tile);
    }
    for (const key of [...tiles.keys()].slice(0, -wanted.length - SPARE_TILES)) tiles.delete(key);
    return missing <= TILES_PER_FRAME;
  }

  #paintSketch(): HTMLCanvasElement {
    const [width, height] = [this.layout.width + FRINGE * 2, this.layout.height + FRINGE * 2];
    const cell = Math.min(SKETCH.cell, Math.ceil(SKETCH.side / Math.max(width, height)));
    const camera = { x: FRINGE * cell, y: FRINGE * cell, cell };
    return this.#paintSheet(width * cell, height * cell, camera);
  }

  #paintSheet(width: number, height: number, camera: Camera): HTMLCanvasElement {
    const pen = blankSheet(width, height);
    paintDungeon(pen, this.layout, camera, boxOf(pen.canvas));
    return pen.canvas;
  }
}

function areaOf([column, row]: Point, cell: number): Box {
  const side = TILE / cell;
  return {
    left: column * side,
    top: row * side,
    right: (column + 1) * side,
    bottom: (row + 1) * side,
  };
}

/** Edges are rounded to whole pixels, or seams would show between tiles. */
function place(pen: Pen, camera: Camera, sheet: HTMLCanvasElement, area: Box): void {
  const across = (x: number): number => Math.round(camera.x) + Math.round(x * camera.cell);
  const down = (y: number): number => Math.round(camera.y) + Math.round(y * camera.cell);
  const [left, top] = [across(area.left), down(area.top)];
  pen.drawImage(sheet, left, top, across(area.right) - left, down(area.bottom) - top);
}

function copy(pen: Pen, camera: Camera, { cell, tiles }: Level): void {
  for (const square of squaresIn(seenThrough(camera, boxOf(pen.canvas)), TILE / cell)) {
    const tile = tiles.get(String(square));
    if (tile) place(pen, camera, tile, areaOf(square, cell));
  }
}
