// What the editor's buttons do to the text.
import { startCompletion } from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';

/** `caret` counts from `from`, and is by default after what is put in. */
export function put(
  view: EditorView,
  change: { from: number; to?: number; insert: string },
  caret = change.insert.length,
): void {
  const selection = { anchor: change.from + caret };
  view.dispatch({ changes: change, selection, scrollIntoView: true, userEvent: 'input' });
  view.focus();
}

export function beginLink(view: EditorView): void {
  const { from, to } = view.state.selection.main;
  put(view, { from, to, insert: `[[${view.state.sliceDoc(from, to)}` });
  startCompletion(view);
}

/** Puts it between empty lines, in the place of a stretch of the text. */
export function putBlock(view: EditorView, from: number, to: number, block: string): void {
  const gap = (breaks: string): string => '\n\n'.slice(breaks.length);
  const [, before = ''] = /(\n*)$/.exec(view.state.sliceDoc(Math.max(0, from - 2), from)) ?? [];
  const [after = ''] = /^\n*/.exec(view.state.sliceDoc(to, to + 2)) ?? [];
  const lead = (from === 0 ? '' : gap(before)) + block;
  put(view, { from, to, insert: lead + gap(after) }, lead.length);
}

/** Some words of a line become a comment, and whole lines a callout. With no selection, one is begun. */
export function makeSecret(view: EditorView): void {
  const { doc, selection } = view.state;
  const { from, to, empty } = selection.main;
  const [first, last] = [doc.lineAt(from), doc.lineAt(empty ? to : to - 1)];
  if (empty) putBlock(view, last.to, last.to, '> [!gm]\n> ');
  else if (first.number === last.number && to - from < first.length)
    put(view, { from, to, insert: `%%${doc.sliceString(from, to).replaceAll('%%', '')}%%` });
  else {
    const lines = doc.sliceString(first.from, last.to).replace(/^/gm, '> ');
    putBlock(view, first.from, last.to, `> [!gm]\n${lines}`);
  }
}
