import {
  boxOfTile,
  clamp,
  coarsestLevel,
  knownCellsOf,
  overlap,
  tileName,
  tilesAt,
  type Box,
  type Mask,
  type Picture,
  type TileId,
} from '@dodeca/maps';
import type { Pen } from '../pen.ts';

const MOST_KEPT = 64;
const RETRY_MS = 3000;

export type FetchPicture = (path: string) => Promise<ImageBitmap | null>;

interface Entry {
  tile: TileId;
  bitmap: ImageBitmap | null;
  /** Which of its cells were known when it was last asked for. */
  asked: string | null;
  busy: boolean;
}

/** The tiles of one uploaded picture, fetched as they are looked at. A player's are fetched again as the fog lifts. */
export class PictureTiles {
  readonly #fetch: FetchPicture;
  readonly #arrived: (area: Box) => void;
  readonly #entries = new Map<string, Entry>();

  constructor(fetch: FetchPicture, arrived: (area: Box) => void) {
    this.#fetch = fetch;
    this.#arrived = arrived;
  }

  /** With a pen that measures in cells. `explored` is null for one who sees it all. */
  paint(pen: Pen, picture: Picture, explored: Mask | null, area: Box, cell: number): void {
    const coarsest = coarsestLevel(picture);
    const ownCell = picture.width / (picture.box.right - picture.box.left);
    const wanted = clamp(Math.floor(Math.log2(ownCell / cell) + 0.2), 0, coarsest);
    const within = (level: number): TileId[] =>
      tilesAt(picture, level).filter((tile) => overlap(boxOfTile(picture, tile), area));

    const sharp = within(wanted).map((tile) => this.#ask(picture, tile, explored));
    const coarser = sharp.every(({ bitmap }) => bitmap)
      ? []
      : Array.from({ length: coarsest - wanted }, (_, up) => within(coarsest - up)).flat();
    for (const entry of [...coarser.map((tile) => this.#entries.get(tileName(tile))), ...sharp]) {
      if (!entry?.bitmap) continue;
      const { left, top, right, bottom } = boxOfTile(picture, entry.tile);
      // A pixel of overlap, or a seam would show where two meet between pixels.
      pen.drawImage(entry.bitmap, left, top, right - left + 0.6 / cell, bottom - top + 0.6 / cell);
    }
  }

  #ask(picture: Picture, tile: TileId, explored: Mask | null): Entry {
    const name = tileName(tile);
    const entry = this.#entries.get(name) ?? { tile, bitmap: null, asked: null, busy: false };
    this.#entries.delete(name);
    this.#entries.set(name, entry);
    for (const old of [...this.#entries.keys()].slice(0, -MOST_KEPT)) this.#entries.delete(old);

    const known = explored ? knownCellsOf(picture, tile, explored) : '1';
    if (entry.busy || entry.asked === known || !known.includes('1')) return entry;
    Object.assign(entry, { busy: true, asked: known });
    void this.#fetch(`pictures/${picture.id}/${name}`).then((bitmap) => {
      Object.assign(entry, { busy: false }, bitmap ? { bitmap } : { asked: null });
      setTimeout(this.#arrived, bitmap ? 0 : RETRY_MS, boxOfTile(picture, tile));
    });
    return entry;
  }
}
