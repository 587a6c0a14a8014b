import { tick } from 'svelte';
import { on } from 'svelte/events';
import { bringIntoView } from './bring-into-view.ts';

/** In pixels: how far a press may stray and still be a click, and how near an edge the list scrolls. */
const [SLACK, EDGE, STRIDE] = [5, 36, 10];

const AXES = {
  x: { start: 'left', end: 'right', scroll: 'scrollLeft', keys: ['ArrowLeft', 'ArrowRight'] },
  y: { start: 'top', end: 'bottom', scroll: 'scrollTop', keys: ['ArrowUp', 'ArrowDown'] },
} as const;

interface Handle {
  onpointerdown(event: PointerEvent): void;
  onkeydown(event: KeyboardEvent): void;
}

function scrollerOf(element: Element): Element {
  const { parentElement: parent } = element;
  return !parent || getComputedStyle(element).overflow.includes('auto')
    ? element
    : scrollerOf(parent);
}

/**
 * Reorders a list's items by a handle in each, with a pointer, the arrow keys, Home or End. For a finger,
 * the handle needs `touch-action: none`. The list may change during a drag, so items go by their keys.
 */
export class Reorder {
  /** `gap` counts the items that would come before it, itself included if it goes down. */
  #carried = $state.raw<{ key: string; shift: number; gap: number } | null>(null);
  readonly #axis: 'x' | 'y';
  readonly #keys: () => string[];
  readonly #move: (key: string, to: number) => void;

  constructor(axis: 'x' | 'y', keys: () => string[], move: (key: string, to: number) => void) {
    [this.#axis, this.#keys, this.#move] = [axis, keys, move];
  }

  /** Attributes for a button within the item's `li`. */
  handle(key: string): Handle {
    return {
      onpointerdown: (event) => this.#lift(key, event),
      onkeydown: (event) => void this.#step(key, event),
    };
  }

  /** The `translate` of the item in hand. */
  shiftOf(key: string): string | undefined {
    if (this.#carried?.key !== key) return undefined;
    return `${this.#axis === 'y' ? '0 ' : ''}${this.#carried.shift}px`;
  }

  /** On which side of this item the one in hand would land, if at either. */
  sideOf(index: number): 'before' | 'after' | null {
    const { key = '', gap = -1 } = this.#carried ?? {};
    const from = this.#keys().indexOf(key);
    if (index === gap && gap < from) return 'before';
    return index === gap - 1 && index > from ? 'after' : null;
  }

  async #step(key: string, event: KeyboardEvent): Promise<void> {
    const [keys, [back, forth]] = [this.#keys(), AXES[this.#axis].keys];
    const [from, handle] = [keys.indexOf(key), event.currentTarget as HTMLElement];
    const to = { [back]: from - 1, [forth]: from + 1, Home: 0, End: keys.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (to === from || keys[to] === undefined) return;
    this.#move(key, to);
    await tick();
    bringIntoView(handle);
  }

  #lift(key: string, down: PointerEvent): void {
    const item = (down.currentTarget as Element).closest('li');
    const list = item?.parentElement;
    if (!list || down.button !== 0 || !down.isPrimary) return;
    const [axis, scroller] = [this.#axis, scrollerOf(list)];
    const { start, end, scroll } = AXES[axis];
    const origin = down[axis] + scroller[scroll];
    let [at, frame] = [down[axis], 0];

    const carry = (): void => {
      const shift = at + scroller[scroll] - origin;
      if (!this.#carried && Math.abs(shift) < SLACK) return;
      const items = [...list.children];
      const passed = items.filter((each) => {
        const box = each.getBoundingClientRect();
        return each !== item && (box[start] + box[end]) / 2 < at;
      }).length;
      this.#carried = { key, shift, gap: passed + Number(passed > items.indexOf(item)) };
    };
    // The item in hand would itself lengthen what can be scrolled.
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
    const most = axis === 'x' ? scrollWidth - clientWidth : scrollHeight - clientHeight;
    const creep = (): void => {
      const box = scroller.getBoundingClientRect();
      const way = Number(at > box[end] - EDGE) - Number(at < box[start] + EDGE);
      if (this.#carried && way !== 0) {
        scroller[scroll] = Math.min(most, scroller[scroll] + way * STRIDE);
        carry();
      }
      frame = requestAnimationFrame(creep);
    };
    const letGo = (lands: boolean): void => {
      const [carried, from] = [this.#carried, this.#keys().indexOf(key)];
      for (const stop of stops) stop();
      cancelAnimationFrame(frame);
      this.#carried = null;
      if (!carried || !lands) return;
      // A drag is no click, though it ends on the button that it began on.
      setTimeout(on(list, 'click', (click) => click.stopPropagation(), { capture: true }));
      const to = carried.gap - Number(carried.gap > from);
      if (from >= 0 && to !== from) this.#move(key, to);
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      letGo(false);
    };
    const stops = [
      on(window, 'pointermove', (event) => {
        if (event.pointerId !== down.pointerId) return;
        at = event[axis];
        carry();
      }),
      on(window, 'pointerup', () => letGo(true)),
      on(window, 'pointercancel', () => letGo(false)),
      on(window, 'keydown', escape, { capture: true }),
    ];
    creep();
  }
}

/** For a component as it starts. An element loses the focus when it is moved, and this gives it back. */
export function keepFocus(order: () => unknown): void {
  let focused: Element | null = null;
  $effect.pre(() => {
    order();
    focused = document.activeElement;
  });
  $effect(() => {
    order();
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  });
}
