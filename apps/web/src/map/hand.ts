import { clampInside, sameCell, straightDistance, type Layout, type Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { toMap, type Camera } from './camera.ts';
import type { Piece } from './pieces.ts';
import { nearestCell, type Carry } from './tokens/landing.ts';
import { pieceAt } from './tokens/stacking.ts';

export interface HandHost {
  sight(): { layout: Layout; pieces: readonly Piece[]; camera: Camera };
  pick(creature: CreatureId | null, adding: boolean): void;
  open(creature: CreatureId): void;
  /** Null when the token is put down, whether or not it moved. */
  carry(carry: Carry | null): void;
  move(creature: CreatureId, to: Point): void;
}

/** In pixels: how far from a token's centre a press finds it, and how far a tap may wander. */
const MOUSE = { reach: 10, slop: 4 };
const FINGER = { reach: 26, slop: 9 };
const DOUBLE_TAP_MS = 320;

interface Press {
  pointer: number;
  byTouch: boolean;
  start: Point;
  /** A movable token under the press, and where the press was from its place, in cells. */
  grip: { piece: Piece; offset: Point } | null;
  carry: Carry | null;
}

export const isAdding = (event: MouseEvent): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey;

/** Turns presses into picks and token drags. Any that it does not hold are left to pan and zoom. */
export class Hand {
  readonly #surface: HTMLElement;
  readonly #host: HandHost;
  readonly #closing = new AbortController();
  #press: Press | null = null;
  /** The latest press has not wandered, been joined by another or been cancelled. */
  #isTap = false;
  #lastTap: { creature: CreatureId | undefined; time: number } | undefined;

  constructor(surface: HTMLElement, host: HandHost) {
    this.#surface = surface;
    this.#host = host;
    const options = { signal: this.#closing.signal, capture: true };
    surface.addEventListener('pointerdown', (event) => this.#pressed(event), options);
    surface.addEventListener('click', (event) => this.#clicked(event), options);
    // The click that follows a tap would land on whatever the tap has just opened.
    const noClick = (event: TouchEvent): void => {
      if (event.cancelable) event.preventDefault();
    };
    surface.addEventListener('touchend', noClick, options);
    window.addEventListener('pointermove', (event) => this.#moved(event), options);
    window.addEventListener('pointerup', (event) => this.#lifted(event), options);
    window.addEventListener('pointercancel', () => this.cancel(), options);
    window.addEventListener('keydown', (event) => this.#keyed(event), options);
    window.addEventListener('blur', () => this.cancel(), { signal: options.signal });
  }

  get isHolding(): boolean {
    return Boolean(this.#press?.grip);
  }

  /** Puts a carried token back where it was. */
  cancel(): void {
    const carried = this.#press?.carry;
    this.#press = null;
    this.#isTap = false;
    if (carried) this.#host.carry(null);
  }

  close(): void {
    this.cancel();
    this.#closing.abort();
  }

  #pressed(event: PointerEvent): void {
    // A second finger makes it a pinch, which d3-zoom then takes up with both fingers.
    this.cancel();
    if (!event.isPrimary || event.button !== 0) return;
    const byTouch = event.pointerType !== 'mouse';
    const piece = this.#pieceUnder(event, byTouch);
    const [x, y] = this.#placeOf(event);
    this.#isTap = true;
    this.#press = {
      pointer: event.pointerId,
      byTouch,
      start: [event.clientX, event.clientY],
      grip: piece?.movable ? { piece, offset: [x - piece.at[0], y - piece.at[1]] } : null,
      carry: null,
    };
  }

  #moved(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    // A context menu can swallow the release.
    if (event.buttons === 0 && !press.byTouch) {
      this.cancel();
      return;
    }
    const { slop } = press.byTouch ? FINGER : MOUSE;
    if (straightDistance(press.start, [event.clientX, event.clientY]) > slop) this.#isTap = false;
    if (this.#isTap || !press.grip) return;

    const { piece, offset } = press.grip;
    const [x, y] = this.#placeOf(event);
    press.carry = {
      creature: piece.creature.id,
      from: nearestCell(piece.at),
      at: clampInside(this.#host.sight().layout, [x - offset[0], y - offset[1]]),
      byTouch: press.byTouch,
    };
    this.#host.carry(press.carry);
  }

  #lifted(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (press.carry) {
      const to = nearestCell(press.carry.at);
      // The move goes first, or others would see the token flick back to where it was.
      if (!sameCell(to, press.carry.from)) this.#host.move(press.carry.creature, to);
      this.#host.carry(null);
    } else if (press.byTouch && this.#isTap) {
      this.#tapped(event);
    }
  }

  #tapped(event: PointerEvent): void {
    this.#isTap = false;
    const creature = this.#pieceUnder(event, true)?.creature.id;
    const last = this.#lastTap;
    const again = last && last.creature === creature && event.timeStamp - last.time < DOUBLE_TAP_MS;
    this.#lastTap = { creature, time: event.timeStamp };
    if (creature && again) this.#host.open(creature);
    else this.#host.pick(creature ?? null, isAdding(event));
  }

  /** A mouse is read from its clicks, which the system counts at the user's own double-click speed. */
  #clicked(event: MouseEvent): void {
    if (!this.#isTap || event.detail === 0) return;
    const creature = this.#pieceUnder(event, false)?.creature.id;
    if (creature && event.detail === 2) this.#host.open(creature);
    else this.#host.pick(creature ?? null, isAdding(event));
  }

  #keyed(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.#press?.carry) return;
    event.stopPropagation();
    this.cancel();
  }

  #placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#surface.getBoundingClientRect();
    return toMap(this.#host.sight().camera, [clientX - left, clientY - top]);
  }

  #pieceUnder(event: MouseEvent, byTouch: boolean): Piece | undefined {
    const { pieces, camera } = this.#host.sight();
    return pieceAt(pieces, this.#placeOf(event), (byTouch ? FINGER : MOUSE).reach / camera.cell);
  }
}
