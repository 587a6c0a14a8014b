import type { Layout } from '@dodeca/maps';
import { boxOf, type Camera, type Size } from './camera.ts';
import { isPropArt } from './dungeon/props.ts';
import { Tiles } from './dungeon/tiles.ts';
import { watchArt } from './gallery.ts';
import { fitToScreen, penFor, type Pen } from './pen.ts';
import type { Arrow, Blow, Piece } from './pieces.ts';
import { Blows } from './tokens/blows.ts';
import { paintEffects } from './tokens/effects.ts';
import { paintFigures } from './tokens/figures.ts';
import { Glides } from './tokens/glides.ts';
import { paintDistance, paintLanding, type Carry } from './tokens/landing.ts';
import { Plates } from './tokens/plates.ts';

/** All that one frame depends on. */
export interface Sight {
  layout: Layout;
  pieces: readonly Piece[];
  arrows: readonly Arrow[];
  blows: readonly Blow[];
  carry: Carry | null;
  camera: Camera;
  size: Size;
  /** Screen pixels to a CSS pixel. */
  density: number;
  /** The user has asked for less motion. */
  calm: boolean;
}

/** Paints the live map, and asks for a frame only while something is changing. */
export class Stage {
  readonly #pen: Pen;
  readonly #plates: Plates;
  readonly #glides = new Glides();
  readonly #blows = new Blows();
  readonly #closing = new AbortController();
  #tiles: Tiles | undefined;
  #sight: Sight | undefined;
  #frame: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = penFor(canvas);
    this.#plates = new Plates(this.#pen);
    const { signal } = this.#closing;

    const unwatch = watchArt((art) => {
      if (isPropArt(art)) this.#tiles?.refresh();
      this.#requestFrame();
    });
    signal.addEventListener('abort', unwatch);

    const fontArrived = (): void => {
      this.#plates.remeasure();
      this.#requestFrame();
    };
    document.fonts.addEventListener('loadingdone', fontArrived, { signal });

    // A phone may throw away the pixels of a tab that is out of sight.
    const restored = (): void => {
      this.#tiles = undefined;
      this.#requestFrame();
    };
    canvas.addEventListener('contextrestored', restored, { signal });
  }

  show(sight: Sight): void {
    this.#sight = sight;
    this.#requestFrame();
  }

  close(): void {
    this.#closing.abort();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #requestFrame(): void {
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      if (this.#sight && !this.#paint(this.#sight, now)) this.#requestFrame();
    });
  }

  /** Says whether everything has come to rest. */
  #paint(sight: Sight, now: number): boolean {
    const { camera, size, density, carry, calm, arrows, blows } = sight;
    if (size.width * density < 1 || size.height * density < 1) return true;
    const pen = this.#pen;
    fitToScreen(pen, size, density);
    const sharp = this.#paintGround(sight, now);

    const jumps = ({ creature }: Piece): boolean => calm || creature.id === carry?.creature;
    const pieces = this.#glides.advance(sight.pieces, now, jumps);
    if (carry) paintLanding(pen, camera, carry);
    const plates = {
      ground: this.#plates.arrange(pieces, camera.cell),
      paint: (): void => this.#plates.paint(camera, boxOf(size)),
    };
    paintFigures(pen, { pieces, arrows, plates }, camera, boxOf(size));
    paintEffects(pen, pieces, camera);
    const landed = this.#blows.paint(pen, { blows, pieces }, camera, { now, calm });
    if (carry) paintDistance(pen, camera, carry);
    return sharp && landed && pieces === sight.pieces;
  }

  #paintGround({ layout, camera, density }: Sight, now: number): boolean {
    if (this.#tiles?.layout !== layout) this.#tiles = new Tiles(layout);
    const lens = { x: camera.x * density, y: camera.y * density, cell: camera.cell * density };
    this.#pen.save();
    this.#pen.resetTransform();
    const sharp = this.#tiles.paint(this.#pen, lens, now);
    this.#pen.restore();
    return sharp;
  }
}
