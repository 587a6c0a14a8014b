// Moving the rows of a list by their grips, with a mouse, a finger or the arrow keys.
import { tick } from 'svelte';
import { on } from 'svelte/events';
import { bringIntoView } from '../../../ui/bring-into-view.ts';

/** This near the edge of its scroller, a drag scrolls it. In pixels. */
const EDGE = 36;
const FASTEST = 14;

interface Grip {
  onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void;
  onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void;
}

/** Each row has its id in `data-row`, and they lie in a `data-scroller`. */
export class Reordering {
  carried = $state<string | null>(null);
  /** The row that it would be dropped before, or null for the end. Undefined if it would stay. */
  before = $state<string | null>();
  readonly #ids: () => string[];
  readonly #move: (id: string, before: string | null) => void;

  constructor(ids: () => string[], move: (id: string, before: string | null) => void) {
    [this.#ids, this.#move] = [ids, move];
  }

  grip(id: string): Grip {
    return {
      onkeydown: (event) => void this.#step(id, event.currentTarget, event),
      onpointerdown: (event) => this.#drag(id, event.currentTarget, event),
    };
  }

  /** What it would stand before at that place in the list. */
  #beforeAt(id: string, place: number): string | null | undefined {
    const ids = this.#ids();
    if (!ids.includes(id) || place < 0 || place >= ids.length || ids[place] === id)
      return undefined;
    return ids.filter((each) => each !== id)[place] ?? null;
  }

  async #step(id: string, grip: HTMLElement, event: KeyboardEvent): Promise<void> {
    const ids = this.#ids();
    const at = ids.indexOf(id);
    const place = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: ids.length - 1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const before = this.#beforeAt(id, place);
    if (before === undefined) return;
    this.#move(id, before);
    // An element that is moved loses the focus.
    await tick();
    grip.focus();
    bringIntoView(grip);
  }

  #drag(id: string, grip: HTMLElement, { button, pointerId, clientY }: PointerEvent): void {
    const scroller = grip.closest('[data-scroller]');
    if (button !== 0 || !scroller || this.carried) return;
    let [y, frame] = [clientY, 0];

    const aim = (): void => {
      // Past an edge it means the last place in sight.
      const box = scroller.getBoundingClientRect();
      const at = Math.max(box.top, Math.min(box.bottom, y));
      const above = [...scroller.querySelectorAll<HTMLElement>('[data-row]')].filter((row) => {
        const { top, height } = row.getBoundingClientRect();
        return row.dataset.row !== id && top + height / 2 < at;
      });
      this.before = this.#beforeAt(id, above.length);
    };
    const scroll = (): void => {
      const { top, bottom } = scroller.getBoundingClientRect();
      const past = Math.min(0, y - top - EDGE) + Math.max(0, y - bottom + EDGE);
      // Merely holding a row that lies at the edge moves nothing.
      if (y !== clientY) scroller.scrollTop += Math.max(-FASTEST, Math.min(FASTEST, past / 3));
      aim();
      frame = requestAnimationFrame(scroll);
    };
    const end = (): void => {
      cancelAnimationFrame(frame);
      stops.forEach((stop) => stop());
      [this.carried, this.before] = [null, undefined];
    };
    const drop = (): void => {
      aim();
      if (this.before !== undefined) this.#move(id, this.before);
      end();
    };
    const giveUp = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      end();
    };
    const stops = [
      on(window, 'pointermove', (event) => (y = event.clientY)),
      on(window, 'pointerup', drop),
      on(window, 'pointercancel', end),
      on(window, 'keydown', giveUp, { capture: true }),
    ];
    grip.setPointerCapture(pointerId);
    this.carried = id;
    scroll();
  }
}
