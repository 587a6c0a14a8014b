import {
  type Box,
  clamp,
  grown,
  type Layout,
  middleOf,
  type Point,
  sameCell,
  type Size,
} from '@dodeca/maps';
import { isMember, sameJson } from '@dodeca/protocol';
import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { aimedAt, type Camera, CELL, type Inset } from './camera.ts';
import {
  aroundCells,
  clearing,
  fitted,
  openingShot,
  revealing,
  type Shot,
  shotOf,
  shows,
  USABLE_CELL,
  wholeMap,
} from './framing.ts';
import type { Arrow, Piece } from './pieces.ts';
import { slideDetector } from './wheel.ts';

export interface Surroundings {
  scene: string;
  /** Its places of arrival are not worth showing: it has fog, is a picture, or the party is elsewhere. */
  veiled: boolean;
  layout: Layout;
  pieces: readonly Piece[];
  arrows: readonly Arrow[];
  size: Size;
  inset: Inset;
}

export interface ViewportHost {
  /** A token is in hand, so the press is no pan. */
  isHolding(): boolean;
  moved(camera: Camera): void;
}

/** A shaky tap moves the map by a pixel or two, which is no wish to stop the framing. */
const LEAST_PAN = 8;
/** In cells, around what the camera follows. */
const ELBOW_ROOM = 2;
const GLIDE_MS = 600;

/** In doublings. A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps. */
function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  return clamp(-deltaY * (deltaMode ? 0.05 : 0.002) * (ctrlKey ? 8 : 1), -0.4, 0.4);
}

/** Pans and zooms, and keeps the map framed until the user does either. */
export class Viewport {
  readonly #surface: Selection<HTMLElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLElement, unknown>();
  #camera: Camera = { x: 0, y: 0, cell: CELL.usual };
  #around: Surroundings | undefined;
  /** What is kept framed; null once the user has taken over. */
  #subject: 'opening' | Box | null = 'opening';
  #framed = this.#camera;
  #gliding = 0;

  constructor(surface: HTMLElement, host: ViewportHost) {
    const isSlide = slideDetector();
    this.#surface = select(surface);
    this.#zoom
      .scaleExtent([CELL.least, CELL.most])
      .wheelDelta(wheelDelta)
      .touchable(true)
      .clickDistance(LEAST_PAN)
      .filter((event: MouseEvent) =>
        event instanceof WheelEvent ? !isSlide(event) : !host.isHolding() && event.button !== 2,
      )
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#camera = { x: transform.x, y: transform.y, cell: transform.k };
        const strayed = Math.hypot(transform.x - this.#framed.x, transform.y - this.#framed.y);
        if (sourceEvent && strayed > LEAST_PAN) this.#subject = null;
        host.moved(this.#camera);
      });
    this.#surface.call(this.#zoom).on('dblclick.zoom', null);
    this.#surface.on(
      'wheel.slide',
      (event: WheelEvent) => {
        if (!isSlide(event)) return;
        event.preventDefault();
        this.#subject = null;
        this.#zoom.translateBy(
          this.#surface,
          -event.deltaX / this.#camera.cell,
          -event.deltaY / this.#camera.cell,
        );
      },
      { passive: false },
    );
  }

  close(): void {
    cancelAnimationFrame(this.#gliding);
    this.#surface.on('.zoom .slide', null);
  }

  update(around: Surroundings): void {
    if (around.size.width === 0 || around.size.height === 0) return;
    const former = this.#around;
    this.#around = around;
    const clear = clearing(around.size, around.inset);
    this.#confine(around.layout, clear);

    const newMap =
      former && (former.scene !== around.scene || !sameSize(former.layout, around.layout));
    if (newMap) this.#subject = 'opening';
    const reframes = !former || newMap || this.#needsFraming(former, around, clear);
    if (reframes) this.#reframe();
    else if (!this.#subject) this.#keepMiddle(former, around);

    // One's own hero is never left to walk off the screen.
    const walker = around.pieces.find(({ creature, movable, dragged, at }) => {
      if (!movable || dragged || !isMember(creature)) return false;
      return former?.pieces.some((old) => old.creature.id === creature.id && !sameCell(old.at, at));
    });
    if (walker && !shows(this.#camera, grown(aroundCells([walker.at]), -0.75), clear)) {
      // It has been carried off to another room.
      this.#subject = 'opening';
      this.#reframe();
    } else if (walker && this.#subject)
      this.#moveTo(
        revealing(this.#camera, grown(aroundCells([walker.at]), around.veiled ? 2 : -0.5), clear),
      );

    // Whoever acts is in the clear, wherever the map had been left and whichever panel opens.
    const acting = around.pieces.find((piece) => piece.acting);
    const before = former?.pieces.find((piece) => piece.acting);
    const isNew = acting?.creature.id !== before?.creature.id;
    const isMoved = !sameJson([former?.inset, former?.size], [around.inset, around.size]);
    const hasWalked = acting && before && !sameCell(before.at, acting.at);
    if (!acting || acting.dragged || !(isNew || isMoved || hasWalked || reframes)) return;
    const struck = around.pieces.filter(({ creature }) =>
      around.arrows.some(({ to, planned }) => !planned && to === creature.id),
    );
    // Last, so that it is the one to stay where not all fit.
    for (const { at, creature } of [...struck, acting]) this.reveal(at, creature.size);
  }

  zoomBy(factor: number): void {
    if (!this.#around) return;
    this.#subject = null;
    this.#zoom.scaleBy(this.#surface, factor);
  }

  frame(layout: Layout, cells: readonly Point[]): void {
    this.#subject = cells.length > 0 ? aroundCells(cells) : wholeMap(layout);
    this.#reframe();
  }

  /** Puts a place in the middle, close enough to play. */
  centreOn(at: Point): void {
    if (!this.#around) return;
    this.#subject = null;
    this.#moveTo(
      aimedAt(
        at,
        middleOf(clearing(this.#around.size, this.#around.inset)),
        Math.max(this.#camera.cell, USABLE_CELL),
      ),
    );
  }

  /** Pans just far enough to bring a token's place out from the edge, or from under a panel. */
  reveal(cell: Point, across = 1): void {
    if (!this.#around) return;
    const { size, inset } = this.#around;
    const place = grown(aroundCells([cell]), Math.max(across, 1) / 2 - 1);
    this.#moveTo(revealing(this.#camera, place, clearing(size, inset)));
  }

  /** Glides to a close view of some cells, unless they are well in view already. */
  follow(cells: readonly Point[], calm: boolean): void {
    if (!this.#around || cells.length === 0) return;
    const clear = clearing(this.#around.size, this.#around.inset);
    const subject = aroundCells(cells);
    const [from, to] = [this.#camera, fitted(grown(subject, ELBOW_ROOM), clear, CELL.usual * 1.5)];
    this.#subject = null;
    if (shows(from, grown(subject, 0.5), clear) && from.cell > to.cell * 0.75) return;
    const start = performance.now();
    const glide = (now: number): void => {
      const done = calm ? 1 : clamp((now - start) / GLIDE_MS, 0, 1);
      const mix = (a: number, b: number): number => a + (b - a) * done * done * (3 - 2 * done);
      this.#moveTo({ x: mix(from.x, to.x), y: mix(from.y, to.y), cell: mix(from.cell, to.cell) });
      if (done < 1) this.#gliding = requestAnimationFrame(glide);
    };
    cancelAnimationFrame(this.#gliding);
    glide(start);
  }

  /** What its user has put in the middle stays there when a paper opens or the screen is turned. */
  #keepMiddle(former: Surroundings, around: Surroundings): void {
    const isTurned = former.size.width !== around.size.width;
    if (!isTurned && former.inset.left === around.inset.left) return;
    const was = middleOf(clearing(former.size, former.inset));
    const is = middleOf(clearing(around.size, around.inset));
    const { x, y, cell } = this.#camera;
    this.#moveTo({ x: x + is[0] - was[0], y: isTurned ? y + is[1] - was[1] : y, cell });
  }

  #needsFraming(former: Surroundings, around: Surroundings, clear: Box): boolean {
    const known = new Set(
      former.pieces.flatMap(({ creature }) => (creature.hidden ? [] : creature.id)),
    );
    const isUnseenNewcomer = ({ creature, at }: Piece): boolean =>
      !known.has(creature.id) &&
      !creature.hidden &&
      !shows(this.#camera, grown(aroundCells([at]), -0.75), clear);
    // Under fog, whoever comes into sight is worth taking the camera back for.
    if ((this.#subject ?? around.veiled) && around.pieces.some(isUnseenNewcomer)) {
      this.#subject = 'opening';
      return true;
    }
    if (!this.#subject) return false;
    if (!sameSize(former.size, around.size)) return true;
    // With nobody in it, a scene was shown whole, which may be too small to play.
    const isPartyNew = hasParty(around) && !hasParty(former);
    if (isPartyNew && this.#subject === 'opening' && this.#camera.cell < USABLE_CELL) return true;
    // It takes back the room that a side panel had squeezed it out of.
    if (around.inset.left < former.inset.left && this.#camera.cell < CELL.usual) return true;
    // Panels come and go with the selection, so the map gives way only to one that covers it.
    const panelsMoved = !sameJson(former.inset, around.inset);
    const shot = panelsMoved && this.#shot();
    return shot ? !shows(this.#camera, shot.subject, clear) : false;
  }

  #shot(): Shot | undefined {
    if (!this.#around || !this.#subject) return undefined;
    const { layout, pieces, size, inset, veiled } = this.#around;
    const clear = clearing(size, inset);
    if (this.#subject === 'opening') return openingShot(layout, pieces, clear, veiled);
    return shotOf(this.#subject, clear);
  }

  #reframe(): void {
    const shot = this.#shot();
    if (shot) this.#moveTo(shot.camera);
  }

  #moveTo(camera: Camera): void {
    this.#framed = camera;
    const transform = zoomIdentity.translate(camera.x, camera.y).scale(camera.cell);
    this.#zoom.transform(this.#surface, transform);
  }

  /** Some of the map always stays in the middle of the view, so that it cannot be lost. */
  #confine({ width, height }: Layout, clear: Box): void {
    const [x, y] = middleOf(clear);
    this.#zoom
      .extent([
        [x, y],
        [x, y],
      ])
      .translateExtent([
        [0, 0],
        [width, height],
      ]);
  }
}

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
const hasParty = ({ pieces }: Surroundings): boolean =>
  pieces.some(({ creature }) => isMember(creature));
