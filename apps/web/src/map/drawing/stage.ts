import { boxOf, cellsBetween, lengthInWords, type Size } from '@dodeca/maps';
import { faces } from '../../ui/faces.svelte.ts';
import { watchArt } from './art-cache.ts';
import type { Camera } from './camera.ts';
import { areasWithArt } from './dungeon/props.ts';
import { Backdrop, type Setting } from './ground/backdrop.ts';
import type { FetchPicture } from './ground/picture-tiles.ts';
import { paintMarks, type Mark } from './marks/marks.ts';
import { fitToScreen, penFor, type Pen } from './pen.ts';
import type { Arrow, Blow, Piece } from './pieces.ts';
import { Blows } from './tokens/blows.ts';
import { paintEffects } from './tokens/effects.ts';
import { paintFigures } from './tokens/figures.ts';
import { Glides } from './tokens/glides.ts';
import { paintDistance, paintLanding, type Carry } from './tokens/landing.ts';
import { Plates } from './tokens/plates.ts';
import { forgetStamps } from './tokens/stamps.ts';

/** All that one frame depends on. */
export interface Tableau extends Setting {
  marks: readonly Mark[];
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
  readonly #backdrop: Backdrop;
  #tableau: Tableau | undefined;
  #frame: number | undefined;
  #scene: string | undefined;

  constructor(canvas: HTMLCanvasElement, fetch: FetchPicture) {
    this.#backdrop = new Backdrop(fetch, () => this.#requestFrame());
    this.#pen = penFor(canvas);
    this.#plates = new Plates(this.#pen);
    const { signal } = this.#closing;

    const unwatch = watchArt((art) => {
      forgetStamps();
      if (this.#tableau) this.#backdrop.refresh(areasWithArt(this.#tableau.scene.layout, art));
      this.#requestFrame();
    });
    signal.addEventListener('abort', unwatch);
    signal.addEventListener(
      'abort',
      faces.watch(() => {
        forgetStamps();
        this.#requestFrame();
      }),
    );

    const fontArrived = (): void => {
      this.#plates.remeasure();
      this.#requestFrame();
    };
    document.fonts.addEventListener('loadingdone', fontArrived, { signal });

    // A phone may throw away the pixels of a tab that is out of sight.
    const restored = (): void => {
      forgetStamps();
      this.#backdrop.refresh();
      this.#requestFrame();
    };
    canvas.addEventListener('contextrestored', restored, { signal });
  }

  show(tableau: Tableau): void {
    this.#tableau = tableau;
    this.#requestFrame();
  }

  close(): void {
    this.#closing.abort();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #requestFrame(): void {
    if (this.#closing.signal.aborted) return;
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      if (this.#tableau && !this.#paint(this.#tableau, now)) this.#requestFrame();
    });
  }

  /** Says whether everything has come to rest. */
  #paint(tableau: Tableau, now: number): boolean {
    const { camera, size, density, carry, calm, arrows, blows, marks } = tableau;
    const { layout } = tableau.scene;
    const { grid, drawings } = layout;
    if (size.width * density < 1 || size.height * density < 1) return true;
    const pen = this.#pen;
    fitToScreen(pen, size, density);
    const sharp = this.#paintGround(tableau, now);

    const travelled = this.#scene !== tableau.scene.id;
    this.#scene = tableau.scene.id;
    const jumps = ({ creature }: Piece): boolean =>
      calm || creature.id === carry?.creature || travelled;
    const pieces = this.#glides.advance(tableau.pieces, now, jumps);
    paintMarks(pen, Object.values(drawings), camera);
    if (carry) paintLanding(pen, camera, carry, grid);
    const plates = {
      ground: this.#plates.arrange(pieces, camera.cell),
      paint: (): void => this.#plates.paint(camera, boxOf(size)),
    };
    paintFigures(pen, { pieces, arrows, plates }, camera, boxOf(size));
    paintEffects(pen, pieces, camera);
    const landed = this.#blows.paint(pen, { blows, pieces }, camera, { now, calm });
    if (carry)
      paintDistance(
        pen,
        camera,
        carry,
        (carry.isMarker && tableau.land?.journeyOf(tableau.scene, carry)) ||
          lengthInWords(layout, cellsBetween(layout, carry.from, carry.to)),
      );
    paintMarks(pen, marks, camera);
    return sharp && landed && pieces === tableau.pieces;
  }

  #paintGround(tableau: Tableau, now: number): boolean {
    const { camera, density } = tableau;
    const lens = { x: camera.x * density, y: camera.y * density, cell: camera.cell * density };
    this.#pen.save();
    this.#pen.resetTransform();
    const sharp = this.#backdrop.paint(this.#pen, tableau, lens, now);
    this.#pen.restore();
    return sharp;
  }
}
