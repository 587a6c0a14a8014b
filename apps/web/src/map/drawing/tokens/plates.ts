import {
  cellCentre,
  clamp,
  grown,
  middleOf,
  offset,
  overlap,
  type Box,
  type Size,
} from '@dodeca/maps';
import { type CreatureId, fightsForParty, isFoe, isNeutral } from '@dodeca/protocol';
import { seenThrough, toScreen, type Camera } from '../camera.ts';
import { design, uiFont } from '../palette.ts';
import { drawAt, fill, type Pen, stroke, tracePolygon, traceSlab } from '../pen.ts';
import type { Piece } from '../pieces.ts';
import { plateSpots } from './plate-spots.ts';
import { bottomFirst, isFallen, radiusOf, TOKEN_RADIUS } from './stacking.ts';
import { sideColor } from './token.ts';
import { wordingsFor, type Wording } from './wording.ts';

const NOTE_GAP = 5;
const MOST_WIDTHS_KEPT = 4000;

interface Lettering extends Wording, Size {
  nameWidth: number;
  noteWidth: number;
}

interface Plate {
  piece: Piece;
  lettering: Lettering;
  /** In pixels from the map's corner, so that a pan leaves it as it is. */
  box: Box;
}

const textSize = (cell: number): number => Math.round(clamp(cell / 5.5, 12, 16));

/** Name plates, which are arranged anew only when a token or the zoom changes. */
export class Plates {
  readonly #pen: Pen;
  readonly #widths = new Map<string, number>();
  #arranged:
    | { pieces: readonly Piece[]; cell: number; plates: Plate[]; ground: Map<CreatureId, Box> }
    | undefined;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  /** For when a font has arrived. */
  remeasure(): void {
    this.#widths.clear();
    this.#arranged = undefined;
  }

  /** Gives the ground that each plate covers, in cells. */
  arrange(pieces: readonly Piece[], cell: number): ReadonlyMap<CreatureId, Box> {
    if (this.#arranged?.pieces !== pieces || this.#arranged.cell !== cell) {
      const plates = this.#place(pieces, cell);
      const ground = new Map(
        plates.map(({ piece, box }) => [
          piece.creature.id,
          seenThrough({ x: 0, y: 0, cell }, grown(box, 1)),
        ]),
      );
      this.#arranged = { pieces, cell, plates, ground };
    }
    return this.#arranged.ground;
  }

  /** Paints them as they were last arranged. */
  paint({ x, y, cell }: Camera, pixels: Box): void {
    const seen = seenThrough({ x, y, cell: 1 }, pixels);
    for (const plate of this.#arranged?.plates ?? []) {
      if (!overlap(plate.box, seen)) continue;
      const [across, down] = middleOf(plate.box);
      drawAt(this.#pen, [Math.round(x + across), Math.round(y + down)], () =>
        paintPlate(this.#pen, plate, textSize(cell)),
      );
    }
  }

  #place(pieces: readonly Piece[], cell: number): Plate[] {
    if (this.#widths.size > MOST_WIDTHS_KEPT) this.#widths.clear();
    const bidders = bottomFirst(pieces)
      .reverse()
      .map((piece) => ({
        piece,
        // A large token's plate lies where a small one's would at its lower rim.
        centre: toScreen(
          { x: 0, y: 0, cell },
          offset(cellCentre(piece.at), [0, radiusOf(piece) - TOKEN_RADIUS]),
        ),
        sizes: wordingsFor(piece).map((wording) => this.#letter(wording, piece, textSize(cell))),
        underfoot: isFallen(piece),
      }));
    const spots = plateSpots(bidders, TOKEN_RADIUS * cell);
    return bidders.flatMap(({ piece, sizes }, index) => {
      const spot = spots[index];
      const lettering = spot && sizes[spot.choice];
      return lettering ? [{ piece, lettering, box: spot.box }] : [];
    });
  }

  #letter(wording: Wording, { creature }: Piece, size: number): Lettering {
    const nameWidth = this.#measure(wording.name, uiFont(700, size));
    const noteWidth = this.#measure(wording.note, uiFont(600, size));
    const inline = nameWidth + (wording.note ? NOTE_GAP + noteWidth : 0);
    const text = wording.stacked ? Math.max(nameWidth, noteWidth) : inline;
    const padding = isFoe(creature) ? 5 : isNeutral(creature) ? 9 : 7;
    const width = 2 * Math.ceil(text / 2 + padding);
    return {
      ...wording,
      nameWidth,
      noteWidth,
      width,
      height: size * (wording.stacked ? 2 : 1) + 6,
    };
  }

  #measure(text: string, font: string): number {
    const key = `${font} ${text}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      this.#pen.font = font;
      width = this.#pen.measureText(text).width;
      this.#widths.set(key, width);
    }
    return width;
  }
}

function tracePointed(pen: Pen, x: number, y: number): void {
  const flat = x - 7;
  tracePolygon(pen, [
    [-x, 0],
    [-flat, -y],
    [flat, -y],
    [x, 0],
    [flat, y],
    [-flat, y],
  ]);
}

/** Round for the party and its allies, square for foes, and pointed for neutrals. */
function paintPlate(pen: Pen, { piece, lettering }: Plate, size: number): void {
  const { name, note, stacked, nameWidth, noteWidth, width, height } = lettering;
  const { creature } = piece;
  if (isNeutral(creature)) tracePointed(pen, width / 2, height / 2);
  else traceSlab(pen, [width, height], fightsForParty(creature) ? size : 3);
  fill(pen, design('--wall'));
  if (piece.selected) stroke(pen, design('--gold'), 1.5);

  const muted = creature.hidden || isFallen(piece);
  const baseline = Math.round(size * 0.34);
  const drop = stacked ? Math.round(size / 2) : 0;
  const start = -(nameWidth + (note && !stacked ? NOTE_GAP + noteWidth : 0)) / 2;
  pen.font = uiFont(700, size);
  pen.fillStyle = design(muted ? '--text-2' : '--text');
  pen.fillText(name, start, baseline - drop);
  if (!note) return;
  pen.font = uiFont(600, size);
  pen.fillStyle = muted ? design('--text-3') : sideColor(creature);
  pen.fillText(note, stacked ? -noteWidth / 2 : start + nameWidth + NOTE_GAP, baseline + drop);
}
