// Where the other writers are in the text.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { SeatId } from '@dodeca/protocol';

/** With null, it goes. */
export const placeCaret = StateEffect.define<{ seat: SeatId; name: string; at: number | null }>();

class Flag extends WidgetType {
  readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }

  override eq({ name }: Flag): boolean {
    return name === this.name;
  }

  /** The name is drawn by a style, so that it is never copied or read out with the text. */
  toDOM(): HTMLElement {
    const flag = document.createElement('span');
    flag.className = 'cm-caret';
    flag.dataset.name = this.name;
    flag.ariaHidden = 'true';
    return flag;
  }
}

interface Placed {
  seat: SeatId;
  name: string;
  at: number;
}

const flagsOf = (placed: Placed[]): DecorationSet =>
  Decoration.set(
    placed.map(({ name, at }) => Decoration.widget({ widget: new Flag(name), side: 1 }).range(at)),
    true,
  );

export const carets = StateField.define<Placed[]>({
  create: () => [],
  update(placed, { changes, effects, newDoc }) {
    let now = changes.empty
      ? placed
      : placed.map((each) => ({ ...each, at: changes.mapPos(each.at) }));
    for (const effect of effects) {
      if (!effect.is(placeCaret)) continue;
      const { seat, name, at } = effect.value;
      now = now.filter((each) => each.seat !== seat);
      if (at !== null) now.push({ seat, name, at: Math.min(at, newDoc.length) });
    }
    return now;
  },
  provide: (field) => EditorView.decorations.from(field, flagsOf),
});
