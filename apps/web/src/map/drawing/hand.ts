import {
  clampInside,
  distanceToLine,
  offset,
  sameCell,
  snapped,
  straightDistance,
  type Layout,
  type Point,
} from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { toMap, type Camera } from './camera.ts';
import type { Mark } from './marks/marks.ts';
import { nearestOf } from './nearest.ts';
import type { Piece } from './pieces.ts';
import type { Carry } from './tokens/landing.ts';
import { pieceAt } from './tokens/stacking.ts';
import type { MapTool, Stroke } from './tool.ts';

export interface Reach {
  layout: Layout;
  pieces: readonly Piece[];
  camera: Camera;
  snapping: boolean;
}

/** What is at a place on the map. A token comes before a door. */
export interface Touched {
  at: Point;
  creature: CreatureId | null;
  door: string | null;
}

export interface HandHost {
  sight(): Reach;
  /** The tool that this press would work. */
  toolFor(event: MouseEvent): MapTool | null;
  tap(touched: Touched, adding: boolean): void;
  open(creature: CreatureId): void;
  menu(touched: Touched, pixel: Point): void;
  /** Null when the token is put down, whether or not it moved. */
  carry(carry: Carry | null): void;
  drop(carry: Carry): void;
  mark(marks: Mark[]): void;
}

/** In pixels: how far from a token's centre a press finds it, and how far a tap may wander. */
const MOUSE = { reach: 10, slop: 4 };
const FINGER = { reach: 26, slop: 9 };
const DOUBLE_TAP_MS = 320;
const LONG_PRESS_MS = 550;

interface Press {
  pointer: number;
  byTouch: boolean;
  start: Point;
  /** A movable token under the press, and where the press was from its place, in cells. */
  grip: { piece: Piece; offset: Point } | null;
  carry: Carry | null;
  tool: MapTool | null;
  points: Point[];
}

export const isAdding = (event: MouseEvent): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey;

/** Turns presses into taps, token drags and strokes. Any that it does not hold are left to pan and zoom. */
export class Hand {
  readonly #surface: HTMLElement;
  readonly #host: HandHost;
  readonly #closing = new AbortController();
  #press: Press | null = null;
  /** The latest press has not wandered, been joined by another or been cancelled. */
  #isTap = false;
  #lastTap: { creature: CreatureId | null; time: number } | undefined;
  #longPress: ReturnType<typeof setTimeout> | undefined;
  #spaceHeld = false;

  constructor(surface: HTMLElement, host: HandHost) {
    this.#surface = surface;
    this.#host = host;
    const options = { signal: this.#closing.signal, capture: true };
    surface.addEventListener('pointerdown', (event) => this.#pressed(event), options);
    surface.addEventListener('click', (event) => this.#clicked(event), options);
    surface.addEventListener('contextmenu', (event) => this.#asked(event), options);
    surface.addEventListener('pointerleave', () => host.mark([]), { signal: options.signal });
    // The click that follows a tap would land on whatever the tap has just opened.
    const noClick = (event: TouchEvent): void => {
      if (event.cancelable && !isControl(event)) event.preventDefault();
    };
    surface.addEventListener('touchend', noClick, options);
    window.addEventListener('pointermove', (event) => this.#moved(event), options);
    window.addEventListener('pointerup', (event) => this.#lifted(event), options);
    window.addEventListener('pointercancel', () => this.cancel(), options);
    window.addEventListener('keydown', (event) => this.#keyed(event), options);
    window.addEventListener('keyup', () => (this.#spaceHeld = false), options);
    window.addEventListener('blur', () => this.cancel(), { signal: options.signal });
  }

  get isHolding(): boolean {
    return Boolean(this.#press?.grip ?? this.#press?.tool);
  }

  /** Puts a carried token back where it was, and drops a stroke. */
  cancel(): void {
    const press = this.#press;
    this.#press = null;
    this.#isTap = false;
    clearTimeout(this.#longPress);
    if (press?.carry) this.#host.carry(null);
    press?.tool?.follow?.(null);
    if (press?.tool) this.#host.mark([]);
  }

  close(): void {
    this.cancel();
    this.#closing.abort();
  }

  #pressed(event: PointerEvent): void {
    // A second finger makes it a pinch, which d3-zoom then takes up with both fingers.
    this.cancel();
    if (!event.isPrimary || event.button !== 0 || this.#spaceHeld || isControl(event)) return;
    const byTouch = event.pointerType !== 'mouse';
    const tool = this.#host.toolFor(event);
    const piece = tool ? undefined : this.#pieceUnder(event, byTouch);
    const at = this.#placeOf(event);
    const start: Point = [event.clientX, event.clientY];
    const grip = piece?.movable ? { piece, offset: offset(at, piece.at, -1) } : null;
    this.#isTap = true;
    this.#press = {
      pointer: event.pointerId,
      byTouch,
      start,
      grip,
      carry: null,
      tool,
      points: [at],
    };
    if (!byTouch || tool) return;

    this.#longPress = setTimeout(() => {
      if (!this.#isTap) return;
      this.cancel();
      this.#host.menu(this.#touched(event, true), start);
    }, LONG_PRESS_MS);
  }

  #moved(event: PointerEvent): void {
    const press = this.#press;
    if (!press && event.buttons === 0 && this.#surface.contains(event.target as Node)) {
      this.#host.mark(
        this.#host.toolFor(event)?.preview?.(this.#strokeOf(event, [this.#placeOf(event)], true)) ??
          [],
      );
    }
    if (press?.pointer !== event.pointerId) return;
    // A context menu can swallow the release.
    if (event.buttons === 0 && !press.byTouch) {
      this.cancel();
      return;
    }

    const { slop } = press.byTouch ? FINGER : MOUSE;
    if (straightDistance(press.start, [event.clientX, event.clientY]) > slop) this.#isTap = false;
    if (this.#isTap) return;
    if (press.tool) {
      press.points.push(this.#placeOf(event));
      const stroke = this.#strokeOf(event, press.points, false);
      press.tool.follow?.(stroke);
      this.#host.mark(press.tool.preview?.(stroke) ?? []);
    } else if (press.grip) {
      const { layout, snapping } = this.#host.sight();
      const { creature, at: from, members } = press.grip.piece;
      const at = clampInside(layout, offset(this.#placeOf(event), press.grip.offset, -1));
      const to = snapped(snapping && !event.altKey ? layout.grid : 'none', at, creature.size);
      press.carry = {
        creature: creature.id,
        size: creature.size,
        from,
        at,
        to,
        byTouch: press.byTouch,
        isMarker: members !== undefined,
      };
      this.#host.carry(press.carry);
    }
  }

  #lifted(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const isTap = this.#isTap;
    // The move goes first, or others would see the token flick back to where it was.
    if (press.carry && !sameCell(press.carry.to, press.carry.from)) this.#host.drop(press.carry);
    this.cancel();
    if (press.tool) press.tool.finish?.(this.#strokeOf(event, press.points, isTap));
    else if (press.byTouch && isTap) this.#tapped(event);
    else this.#isTap = isTap;
  }

  #tapped(event: PointerEvent): void {
    const touched = this.#touched(event, true);
    const { creature } = touched;
    const last = this.#lastTap;
    const again = last?.creature === creature && event.timeStamp - last.time < DOUBLE_TAP_MS;
    this.#lastTap = { creature, time: event.timeStamp };
    if (creature && again) this.#host.open(creature);
    else this.#host.tap(touched, isAdding(event));
  }

  /** A mouse is read from its clicks, which the system counts at the user's own double-click speed. */
  #clicked(event: MouseEvent): void {
    if (!this.#isTap || event.detail === 0) return;
    const touched = this.#touched(event, false);
    if (event.detail !== 2) this.#host.tap(touched, isAdding(event));
    else if (touched.creature) this.#host.open(touched.creature);
  }

  #asked(event: MouseEvent): void {
    event.preventDefault();
    // A long press is timed here, since only some phones report one.
    if ('pointerType' in event && event.pointerType === 'touch') return;
    this.cancel();
    this.#host.menu(this.#touched(event, false), [event.clientX, event.clientY]);
  }

  #keyed(event: KeyboardEvent): void {
    if (event.code === 'Space') this.#spaceHeld = true;
    if (event.key !== 'Escape' || !(this.#press?.carry ?? this.#press?.tool)) return;
    event.stopPropagation();
    this.cancel();
  }

  #strokeOf(event: PointerEvent, points: Point[], isTap: boolean): Stroke {
    const { snapping, camera } = this.#host.sight();
    const [from = [0, 0]] = points;
    const reach = (event.pointerType === 'mouse' ? MOUSE : FINGER).reach / camera.cell;
    return {
      points,
      from,
      to: points.at(-1) ?? from,
      isTap,
      free: event.altKey || !snapping,
      reach,
    };
  }

  #placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#surface.getBoundingClientRect();
    return toMap(this.#host.sight().camera, [clientX - left, clientY - top]);
  }

  #pieceUnder(event: MouseEvent, byTouch: boolean): Piece | undefined {
    const { pieces, camera } = this.#host.sight();
    return pieceAt(pieces, this.#placeOf(event), (byTouch ? FINGER : MOUSE).reach / camera.cell);
  }

  #touched(event: MouseEvent, byTouch: boolean): Touched {
    const { layout, camera, pieces } = this.#host.sight();
    const at = this.#placeOf(event);
    const door = nearestOf(
      layout.doors,
      ({ line }) => distanceToLine(at, line),
      Math.max(0.25, (byTouch ? FINGER : MOUSE).reach / camera.cell),
    );
    // A hero who stands at a door must not take every tap that is meant for it.
    const piece = door ? pieceAt(pieces, at, 0, 0.75) : this.#pieceUnder(event, byTouch);
    return { at, creature: piece?.creature.id ?? null, door: piece ? null : door };
  }
}

/** A real button over the map, which takes its own clicks. */
const isControl = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-control]') !== null;
