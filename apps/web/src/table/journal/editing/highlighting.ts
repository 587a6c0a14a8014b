// Markup stays as it is typed, but headings, links and secret passages stand out.
import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { secretsIn } from '@dodeca/journal';

function marking(regexp: RegExp, look: string): Extension {
  const matcher = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: look }) });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

const SECRET = Decoration.mark({ class: 'cm-secret' });

/** In a longer text, the passages are looked for again only when the typing pauses. */
const LONG = { characters: 50_000, pauseMs: 300 };

const passagesIn = (doc: Text): DecorationSet =>
  Decoration.set(secretsIn(doc.toString()).map(({ from, to }) => SECRET.range(from, to)));

const paused = StateEffect.define();

const passages = StateField.define<DecorationSet>({
  create: ({ doc }) => passagesIn(doc),
  update(marks, { docChanged, changes, newDoc, effects }) {
    const isDue = docChanged
      ? newDoc.length <= LONG.characters
      : effects.some((effect) => effect.is(paused));
    return isDue ? passagesIn(newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const pauses = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    update({ docChanged, state }): void {
      if (!docChanged || state.doc.length <= LONG.characters) return;
      clearTimeout(timer);
      timer = setTimeout(() => view.dispatch({ effects: paused.of(null) }), LONG.pauseMs);
    },
    destroy: () => clearTimeout(timer),
  };
});

export const highlighting: Extension = [
  marking(/^#{1,6} .*/g, 'cm-heading'),
  marking(/\[\[[^[\]]{1,300}\]\]|\[[^[\]]{1,300}\]\([^()]{1,300}\)/g, 'cm-link'),
  passages,
  pauses,
];
