import { boxOf, grown, overlap, squaresIn, type Box, type Point, type Size } from '@dodeca/maps';
import { seenThrough, type Camera } from '../camera.ts';
import { paintRock, throughCamera } from '../dungeon/dungeon.ts';
import { blankSheet, type Pen } from '../pen.ts';

/** In the screen's own pixels, as is everything here. */
const TILE = 256;
const SPARE_TILES = 24;
/** A zoom stretches the tiles that there are, and new ones are painted once it has rested. */
const REST_MS = 120;
/** For painting tiles in one frame: while the view moves, and while it is still. */
const BUDGET_MS = { moving: 3, still: 24 };
const SKETCH_SIDE = 1024;

/** Paints one layer of a tile, with a pen that measures in cells. */
export type Layer = (pen: Pen, area: Box, cell: number) => void;

interface Tile {
  area: Box;
  ground: Pen;
  /** The ground with fog on it. A move spoils only this. */
  shown: Pen;
  spoilt: 'ground' | 'fog' | null;
}

/** The map at one size, with the tiles that were used longest ago first. */
interface Level {
  cell: number;
  tiles: Map<string, Tile>;
}

/** Keeps the map as pixels, so that a frame only has to copy them. */
export class Tiles {
  readonly #bounds: Box;
  readonly #layers: { ground: Layer; fog: Layer | null };
  /** The whole map, coarsely, so that a fast pan or zoom shows no hole. */
  readonly #sketch: Level;
  #level: Level | undefined;
  /** Stands in for tiles that have yet to be painted. */
  #former: Level | undefined;
  #last = { x: 0, y: 0, cell: 0, zoomedAt: 0, movedAt: 0 };

  constructor(size: Size, layers: { ground: Layer; fog: Layer | null }) {
    // Hatching reaches beyond the map's edge.
    this.#bounds = grown(boxOf(size), 1);
    this.#layers = layers;
    this.#sketch = {
      cell: Math.min(8, SKETCH_SIDE / Math.max(size.width, size.height)),
      tiles: new Map(),
    };
  }

  spoil(layer: 'ground' | 'fog', areas: Box[] = [this.#bounds]): void {
    for (const level of [this.#sketch, this.#level]) {
      for (const tile of level?.tiles.values() ?? []) {
        if (tile.spoilt !== 'ground' && areas.some((area) => overlap(area, tile.area)))
          tile.spoilt = layer;
      }
    }
  }

  /** Gives false while it needs more frames. */
  paint(pen: Pen, camera: Camera, now: number): boolean {
    const last = this.#last;
    const zoomed = camera.cell !== last.cell;
    const moved = zoomed || camera.x !== last.x || camera.y !== last.y;
    this.#last = {
      ...camera,
      zoomedAt: zoomed ? now : last.zoomedAt,
      movedAt: moved ? now : last.movedAt,
    };
    if (
      !this.#level ||
      (this.#level.cell !== camera.cell && now - this.#last.zoomedAt >= REST_MS)
    ) {
      if (this.#level?.tiles.size) this.#former = this.#level;
      this.#level = { cell: camera.cell, tiles: new Map() };
    }

    const level = this.#level;
    const seen = seenThrough(camera, boxOf(pen.canvas));
    const still = now - this.#last.movedAt >= REST_MS || level.tiles.size === 0;
    const until = performance.now() + BUDGET_MS[still ? 'still' : 'moving'];
    const sharp = level.cell === camera.cell && this.#fillIn(level, seen, until);
    // What a pan would uncover is painted ahead, and the sketch last of all.
    const ahead = grown(seen, TILE / level.cell);
    const done =
      sharp &&
      this.#fillIn(level, ahead, until) &&
      still &&
      this.#fillIn(this.#sketch, this.#bounds, until);
    const kept = [...squaresIn(ahead, TILE / level.cell)].length + SPARE_TILES;
    if (level.cell === camera.cell)
      for (const key of [...level.tiles.keys()].slice(0, -kept)) level.tiles.delete(key);

    if (sharp) this.#former = undefined;
    paintRock(pen, boxOf(pen.canvas));
    const holes =
      level.cell === camera.cell
        ? this.#squares(level, seen)
            .filter((square) => !level.tiles.has(String(square)))
            .map((square) => areaOf(square, level.cell))
        : [seen];
    for (const standIn of [this.#sketch, this.#former])
      if (standIn) copy(pen, camera, standIn, holes);
    copy(pen, camera, level, [seen]);
    return done;
  }

  #squares({ cell }: Level, area: Box): Point[] {
    return [...squaresIn(area, TILE / cell)].filter((square) =>
      overlap(areaOf(square, cell), this.#bounds),
    );
  }

  /** Paints what is missing or spoilt for as long as there is time, and says whether that was all. */
  #fillIn(level: Level, area: Box, until: number): boolean {
    const { cell, tiles } = level;
    let whole = true;
    for (const square of this.#squares(level, area)) {
      const key = String(square);
      let tile = tiles.get(key);
      if (tile?.spoilt !== null && performance.now() > until) whole = false;
      else tile = this.#painted(tile ?? this.#blank(areaOf(square, cell)), cell);
      tiles.delete(key);
      if (tile) tiles.set(key, tile);
    }
    return whole;
  }

  #blank(area: Box): Tile {
    const ground = blankSheet(TILE, TILE);
    return {
      area,
      ground,
      shown: this.#layers.fog ? blankSheet(TILE, TILE) : ground,
      spoilt: 'ground',
    };
  }

  #painted(tile: Tile, cell: number): Tile {
    const { area, ground, shown, spoilt } = tile;
    const { fog } = this.#layers;
    const camera = { x: -area.left * cell, y: -area.top * cell, cell };
    const pixels = boxOf(ground.canvas);
    if (spoilt === 'ground') {
      paintRock(ground, pixels);
      throughCamera(ground, camera, pixels, () => this.#layers.ground(ground, area, cell));
    }
    if (spoilt && fog) {
      shown.drawImage(ground.canvas, 0, 0);
      throughCamera(shown, camera, pixels, () => fog(shown, area, cell));
    }
    return Object.assign(tile, { spoilt: null });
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
function copy(pen: Pen, camera: Camera, { tiles }: Level, wanted: Box[]): void {
  const across = (x: number): number => Math.round(camera.x) + Math.round(x * camera.cell);
  const down = (y: number): number => Math.round(camera.y) + Math.round(y * camera.cell);
  for (const { area, shown } of tiles.values()) {
    if (!wanted.some((each) => overlap(each, area))) continue;
    const [left, top] = [across(area.left), down(area.top)];
    pen.drawImage(shown.canvas, left, top, across(area.right) - left, down(area.bottom) - top);
  }
}
