// A shared page that this tab is writing in. It outlasts its editor until the table has every word,
// and those that it lacks are in this browser's storage.
import { newId, type Reply, Scribe } from '@dodeca/client';
import { ChangeSet, type KeptTyping } from '@dodeca/journal';
import { LIMITS, type LivePage, type SeatId } from '@dodeca/protocol';
import { on } from 'svelte/events';
import { untilAnswered } from '../../../shell/connection/patience.ts';
import type { Session } from '../../../shell/connection/session.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { read, readJson, remove, write } from '../../../ui/storage.ts';

interface Stored {
  page: string;
  title: string;
  kept: KeptTyping;
}

type Editor = (changes: ChangeSet, by: SeatId | null) => void;

const open = new WeakMap<Session, Set<SharedText>>();

export class SharedText {
  readonly page: string;
  /** Undefined until the text has come. */
  scribe = $state.raw<Scribe>();
  isSaved = $state(true);
  problem = $state('');
  readonly #session: Session;
  readonly #title: string;
  readonly #entry: string;
  readonly #stops: (() => void)[];
  #editor: Editor | undefined;
  #users = 0;
  #isStored = false;
  #hasTyped = false;
  #toAppend = '';

  constructor(session: Session, { page, title, kept }: Omit<Stored, 'kept'> & Partial<Stored>) {
    [this.#session, this.page, this.#title] = [session, page, title];
    this.#entry = `typing:${session.draftOwner}:${newId()}`;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    open.set(session, (open.get(session) ?? new Set<SharedText>()).add(this));
    this.#stops = [
      session.watch({ change: () => this.scribe?.follow() }),
      on(window, 'storage', () => this.#wasTakenOver()),
    ];
    if (kept) this.#begin(kept);
    else void this.#load();
  }

  /** Keeps it going. Gives the function that lets go. */
  hold(): () => void {
    this.#users++;
    return () => {
      this.#users--;
      // Whatever is going sees its state as it was before.
      queueMicrotask(() => this.#progressed());
    };
  }

  /** Tells an editor of the others' changes. Gives the function that stops that. */
  tell(editor: Editor): () => void {
    this.#editor = editor;
    return () => (this.#editor = this.#editor === editor ? undefined : this.#editor);
  }

  /** Adds words to the end, as soon as the text has come. */
  append(words: string): void {
    this.#toAppend += words;
    if (!this.scribe || !this.#toAppend) return;
    const { newLength: from } = this.scribe.typist.ahead;
    const changes = ChangeSet.of({ from, insert: this.#toAppend }, from);
    this.#toAppend = '';
    this.scribe.type(changes);
    this.#editor?.(changes, null);
  }

  #fetch(query: { since?: number; batch?: string }): Promise<Reply<LivePage>> {
    const { api, pass } = this.#session;
    return api.journal<LivePage>(pass, `handouts/${this.page}/live`, query);
  }

  async #load(): Promise<void> {
    const reply = await untilAnswered(() => this.#fetch({}));
    if (!reply.ok) {
      this.problem = reply.reason;
      this.#end();
    } else if ('text' in reply.body) this.#begin(reply.body);
  }

  #begin(kept: KeptTyping): void {
    this.scribe = new Scribe(this.page, kept, {
      client: this.#session.direct,
      fetch: (query) => this.#fetch(query),
      changed: (changes, by) => this.#editor?.(changes, by),
      progressed: () => this.#progressed(),
    });
    this.append('');
    this.#progressed();
    this.scribe.follow();
  }

  /** A tab that opens later takes up whatever is stored, and the words then come from there. */
  #wasTakenOver(): boolean {
    if (!this.#isStored || read(this.#entry) !== null) return false;
    this.scribe?.stop();
    [this.scribe, this.#isStored] = [undefined, false];
    void this.#load();
    return true;
  }

  #progressed(): void {
    const { scribe } = this;
    if (!scribe || !open.get(this.#session)?.has(this) || this.#wasTakenOver()) return;
    const { isSaved } = scribe.typist;
    [this.isSaved, this.problem, this.#isStored] = [isSaved, scribe.problem, !isSaved];
    this.#hasTyped ||= !isSaved;
    const stored = (): Stored => ({
      page: this.page,
      title: this.#title,
      kept: scribe.typist.kept,
    });
    if (isSaved) remove(this.#entry);
    else write(this.#entry, JSON.stringify(stored()));

    if (scribe.isShutOut || (scribe.isRefused && this.#users === 0)) {
      this.#end();
      void this.#rescue(scribe.typist.unsavedWords.join('\n\n'));
    } else if (isSaved && this.#users === 0) {
      this.#end();
      // So that readers need not wait.
      if (this.#hasTyped) void this.#session.direct.send({ type: 'keep-typing', page: this.page });
    }
  }

  #end(): void {
    this.scribe?.stop();
    this.#stops.splice(0).forEach((stop) => stop());
    open.get(this.#session)?.delete(this);
  }

  /** Words that the page will not take become pages of the writer's own. */
  async #rescue(words: string): Promise<void> {
    const title = `Unsent words for ${this.#title}`.slice(0, LIMITS.titleLength);
    for (let from = 0; words.slice(from).trim(); from += LIMITS.playerPageLength) {
      const text = words.slice(from, from + LIMITS.playerPageLength);
      const { ok } = await this.#session.send({
        type: 'write-handout',
        handout: newId(),
        title,
        text,
      });
      if (!ok) return;
      notices.show({
        text: `${this.#title} did not take your last words. They are in your journal, as “${title}”.`,
        tone: 'warning',
      });
    }
    remove(this.#entry);
  }
}

export const sharedText = (session: Session, page: string, title: string): SharedText =>
  [...(open.get(session) ?? [])].find((each) => each.page === page) ??
  new SharedText(session, { page, title });

/** Sends what an earlier visit, or another tab, has typed and the table has not answered. */
export function resumeTyping(session: Session, entries: string[]): void {
  for (const entry of entries) {
    const stored = readJson(entry) as Stored | null;
    if (stored) new SharedText(session, stored);
    remove(entry);
  }
}
