import { readJson, write } from '../../ui/storage.ts';

/** The least in pixels, and the most as a share of the window. */
export const WIDTHS = { least: 300, share: 0.4 };

/** An edge's column of panels, as this browser's user has left it. */
export class Dock {
  readonly side: 'left' | 'right';
  /** In pixels. Null until it is resized, and then it follows the window. */
  width = $state<number | null>(null);
  folded = $state(false);

  constructor(side: Dock['side']) {
    this.side = side;
    const { width, folded } = Object(readJson(`dock:${side}`)) as Record<string, unknown>;
    this.width = typeof width === 'number' ? width : null;
    this.folded = folded === true;
  }

  /** For CSS. A width that was chosen in a larger window gives way. */
  widthOf(columns = 1): string {
    const chosen = this.width === null ? 'var(--panel-width)' : `${this.width}px`;
    return `clamp(${WIDTHS.least}px, ${chosen}, ${(WIDTHS.share * 100) / columns}vw)`;
  }

  set(change: Partial<Pick<Dock, 'width' | 'folded'>>): void {
    Object.assign(this, change);
    write(`dock:${this.side}`, JSON.stringify({ width: this.width, folded: this.folded }));
  }
}
