// What the editor offers after `[[`.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import type { Journal } from './journal.svelte.ts';
import { titled } from './titles.ts';

const MOST = 20;

export interface Offer {
  label: string;
  detail: string;
  /** The link, as it is written in the page. */
  markup: string;
}

export interface Sources {
  journal: Journal;
  /** Of the page that is being written. */
  folder(): string;
}

/** It takes the place of the brackets too, and of those that close them, if they are there. */
const completionOf = ({ label, detail, markup }: Offer): Completion => ({
  label,
  detail,
  apply(view: EditorView, _completion: Completion, from: number, to: number): void {
    const end = view.state.sliceDoc(to, to + 2) === ']]' ? to + 2 : to;
    view.dispatch({
      changes: { from, to: end, insert: markup },
      selection: { anchor: from + markup.length },
      userEvent: 'input.complete',
    });
  },
});

function pagesFor(sources: Sources, typed: string): Offer[] {
  const { journal } = sources;
  return titled([...journal.own, ...journal.shown], typed)
    .slice(0, MOST)
    .map(([id, { title, folder }]) => ({
      label: title,
      detail: folder,
      markup: `[[${journal.targetFor(id, sources.folder()) ?? title}]]`,
    }));
}

export const linkCompletion =
  (sources: Sources) =>
  (context: CompletionContext): CompletionResult | null => {
    const opened = context.matchBefore(/\[\[[^[\]|]*/);
    if (!opened) return null;
    const offers = pagesFor(sources, opened.text.slice(2));
    return { from: opened.from, options: offers.map(completionOf), filter: false };
  };
