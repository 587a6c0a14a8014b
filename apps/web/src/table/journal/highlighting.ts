// Markup stays as it is typed, but headings, links and secret passages stand out.
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';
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

export const highlighting: Extension = [
  marking(/^#{1,6} .*/g, 'cm-heading'),
  marking(/\[\[[^[\]]{1,300}\]\]|\[[^[\]]{1,300}\]\([^()]{1,300}\)/g, 'cm-link'),
  EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(secretsIn(doc.toString()).map(({ from, to }) => SECRET.range(from, to))),
  ),
];
