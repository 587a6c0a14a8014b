// Joins an editor to a shared page: changes go both ways, and so does where each writer is.
import { type Extension, type StateEffect, Transaction } from '@codemirror/state';
import { EditorView, ViewPlugin } from '@codemirror/view';
import type { Scribe } from '@dodeca/client';
import type { ChangeSet } from '@dodeca/journal';
import type { Caret, SeatId } from '@dodeca/protocol';
import { SvelteMap } from 'svelte/reactivity';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { carets, placeCaret } from './carets.ts';
import type { SharedText } from './shared-text.svelte.ts';

const TELL_MS = 500;
/** A caret that has not moved is told again so often, and one that is not told for three times as long goes. */
const BEAT_MS = 8000;

function endOf(changes: ChangeSet): number {
  let end = 0;
  changes.iterChangedRanges((_from, _to, _start, to) => (end = to));
  return end;
}

export class Company {
  readonly #top: Tabletop;
  readonly #text: SharedText;
  /** Each with the timer that ends their stay. */
  readonly #present = new SvelteMap<SeatId, ReturnType<typeof setTimeout>>();
  #telling: ReturnType<typeof setTimeout> | undefined;

  constructor(top: Tabletop, text: SharedText) {
    [this.#top, this.#text] = [top, text];
  }

  get names(): string[] {
    return [...this.#present.keys()].flatMap((seat) => this.#top.table.seats[seat]?.name ?? []);
  }

  extension(scribe: Scribe): Extension {
    return [
      carets,
      ViewPlugin.define((view) => ({ destroy: this.#join(view, scribe) })),
      EditorView.updateListener.of(({ transactions, selectionSet, view }) => {
        for (const each of transactions)
          if (each.docChanged && !each.annotation(Transaction.remote)) scribe.type(each.changes);
        // The others find the caret of someone who types from the changes.
        if (selectionSet && scribe.typist.isSaved) this.#tellSoon(view, scribe);
      }),
    ];
  }

  #join(view: EditorView, scribe: Scribe): () => void {
    const { session } = this.#top;
    const beat = setInterval(() => this.#tellSoon(view, scribe), BEAT_MS);
    const stops = [
      this.#text.tell((changes, by) => {
        if (changes.empty) return;
        view.dispatch({
          changes,
          effects: by && by !== this.#top.seat?.id ? this.#placed(view, by, endOf(changes)) : [],
          annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
          filter: false,
        });
      }),
      session.watch({ caret: (caret, by) => this.#hear(view, scribe, caret, by) }),
    ];
    // Most who come to such a page add to it.
    queueMicrotask(() => {
      const { doc, selection } = view.state;
      if (selection.main.head === 0)
        view.dispatch({ selection: { anchor: doc.length }, scrollIntoView: true });
    });
    this.#tellSoon(view, scribe);
    return () => {
      stops.forEach((stop) => stop());
      clearInterval(beat);
      [this.#telling, ...this.#present.values()].forEach(clearTimeout);
      this.#telling = undefined;
      queueMicrotask(() => this.#present.clear());
      session.client.caret?.({ page: this.#text.page, version: scribe.typist.version, at: null });
    };
  }

  #tellSoon(view: EditorView, { typist }: Scribe): void {
    this.#telling ??= setTimeout(() => {
      this.#telling = undefined;
      const at = typist.ahead.invertedDesc.mapPos(view.state.selection.main.head);
      this.#top.session.client.caret?.({ page: this.#text.page, version: typist.version, at });
    }, TELL_MS);
  }

  #hear(view: EditorView, scribe: Scribe, { page, version, at }: Caret, by: SeatId): void {
    if (page !== this.#text.page) return;
    const { ahead } = scribe.typist;
    if (at !== null && !this.#present.has(by)) this.#tellSoon(view, scribe);
    const effects = this.#placed(view, by, at && ahead.mapPos(Math.min(at, ahead.length)));
    // At another version it would point at the wrong word.
    if (at === null || version === scribe.typist.version) view.dispatch({ effects });
  }

  /** Notes that the seat is here, or with null has gone, and gives what shows that in the text. */
  #placed(view: EditorView, seat: SeatId, at: number | null): StateEffect<unknown> {
    const leave = (): void => view.dispatch({ effects: this.#placed(view, seat, null) });
    clearTimeout(this.#present.get(seat));
    if (at === null) this.#present.delete(seat);
    else this.#present.set(seat, setTimeout(leave, 3 * BEAT_MS));
    return placeCaret.of({ seat, name: this.#top.table.seats[seat]?.name ?? '', at });
  }
}
