// What the editor offers after `[[`: pages, their headings, things at the table and a spot on the map.
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { linkNameOf } from '@dodeca/journal';
import { type ListedPage, thingAddress } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { NamedThing } from '../../rule-set-ui.ts';
import { matching } from '../../../ui/ranking.ts';
import { isBeside } from '../as-players.ts';
import { put } from './edits.ts';
import type { Journal } from '../journal.svelte.ts';
import { KIND_NAMES } from '../things.svelte.ts';
import { titled } from '../titles.ts';

const MOST_PAGES = 12;
const MOST_THINGS = 8;
const MOST_HEADINGS = 50;

interface Offer {
  label: string;
  detail: string;
  /** The link, as it is written in the page. */
  markup: string;
  then?: () => void;
}

interface Sources {
  top: Tabletop;
  journal: Journal;
  things(): NamedThing[];
  /** Of the page that is being written. */
  folder(): string;
  shared(): ListedPage | undefined;
  /** Goes to the map, for a link with these words. */
  pickSpot(words: string): void;
}

/** It takes the place of the brackets too, and of those that close them, if they are there. */
const completionOf = ({ label, detail, markup, then }: Offer): Completion => ({
  label,
  detail,
  apply(view: EditorView, _completion: Completion, from: number, to: number): void {
    const end = view.state.sliceDoc(to, to + 2) === ']]' ? to + 2 : to;
    put(view, { from, to: end, insert: markup });
    then?.();
  },
});

function pagesFor(sources: Sources, typed: string): Offer[] {
  const [{ journal }, shared] = [sources, sources.shared()];
  const all = [...journal.own, ...journal.shown].filter(
    ([, page]) => !shared || isBeside(shared, page),
  );
  const recent = all.filter(([id]) => journal.recent.all.includes(id));
  return [...new Set([...titled(typed ? [] : recent, ''), ...titled(all, typed)])]
    .slice(0, MOST_PAGES)
    .map(([id, { title, folder }]) => ({
      label: title,
      detail: folder || 'Page',
      // A folder's name may be a secret from the other writers.
      markup: `[[${shared ? linkNameOf(title) : (journal.targetFor(id, sources.folder()) ?? title)}]]`,
    }));
}

function thingsFor(sources: Sources, typed: string): Offer[] {
  const offers = sources.things().map((thing) => ({
    label: thing.name,
    detail: KIND_NAMES[thing.kind],
    markup: `[${thing.name.replace(/[[\]\\|]/g, '\\$&')}](${thingAddress(thing)})`,
  }));
  return (typed ? matching(offers, typed) : offers).slice(0, MOST_THINGS);
}

/** It comes before the spot, so that Enter after a new name does not leave for the map. */
function unwrittenFor(sources: Sources, typed: string): Offer[] {
  const isNew = typed && !sources.journal.find(typed, sources.folder());
  return isNew ? [{ label: 'A page to come', detail: `“${typed}”`, markup: `[[${typed}]]` }] : [];
}

function spotFor(sources: Sources, typed: string): Offer[] {
  const then = (): void => sources.pickSpot(typed || 'here');
  const offer = { label: 'A spot on the map', detail: typed && `as “${typed}”`, markup: '', then };
  return sources.top.table.scene ? [offer] : [];
}

/** `own` is the text that is being written, which a link with no page's name means. */
async function headingsFor(sources: Sources, typed: string, own: string): Promise<Offer[]> {
  const [target = '', begun = ''] = typed.split('#');
  const { api, pass } = sources.top.session;
  const id = target && sources.journal.find(target, sources.folder());
  const reply = id ? await api.text(pass, `handouts/${id}`) : null;
  const text = target ? (reply?.ok ? reply.body.text : '') : own;
  const offers = [...text.matchAll(/^#{1,6} +([^\n\r[\]|#]+)\r?$/gm)].map(([, label = '']) => ({
    label,
    detail: 'Heading',
    markup: `[[${target}#${label.trim()}]]`,
  }));
  return (begun.trim() ? matching(offers, begun) : offers).slice(0, MOST_HEADINGS);
}

export const linkCompletion =
  (sources: Sources): CompletionSource =>
  async (context) => {
    const opened = context.matchBefore(/\[\[[^[\]|]*/);
    if (!opened) return null;
    const typed = opened.text.slice(2).trim();
    const offers = typed.includes('#')
      ? await headingsFor(sources, typed, context.state.doc.toString())
      : [pagesFor, thingsFor, unwrittenFor, spotFor].flatMap((offer) => offer(sources, typed));
    return { from: opened.from, options: offers.map(completionOf), filter: false };
  };
