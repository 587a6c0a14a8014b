import { untrack } from 'svelte';
import type { Session } from './session.svelte.ts';

/** A text that views leave out. The latest that came stays on show while the next is fetched. */
export class FetchedText {
  /** Undefined until the first has come. */
  text = $state<string>();
  problem = $state('');
  /** The problem is that this reader no longer has it. */
  gone = $state(false);
  readonly #session: Session;
  readonly #path: string;
  /** The revision that has been asked for, or has come. */
  #revision: string | undefined;
  #requests = 0;
  #answered = true;

  constructor(session: Session, path: string) {
    this.#session = session;
    this.#path = path;
  }

  /** It has come, or will not for now. */
  get settled(): boolean {
    return this.text !== undefined || this.problem !== '';
  }

  /** Stands in for the table's copy of what has just been saved, until that comes. */
  saved(text: string): void {
    if (!this.#answered || this.problem) this.text = text;
  }

  want(revision: string | undefined): void {
    if (revision === undefined) {
      this.#requests++;
      [this.#revision, this.#answered, this.text, this.problem] = [undefined, true, '', ''];
    } else if (revision !== this.#revision || this.problem) {
      this.#revision = revision;
      void this.fetch();
    }
  }

  async fetch(): Promise<void> {
    const { api, pass, past } = this.#session;
    const request = ++this.#requests;
    [this.#answered, this.problem] = [false, ''];
    const reply = await api.text(pass, this.#path, past?.moment());
    if (request !== this.#requests) return;
    this.#answered = true;
    if (reply.ok) ({ text: this.text, revision: this.#revision } = reply.body);
    else this.problem = reply.reason;
    this.gone = !reply.ok && reply.status === 404;
    if (this.gone) this.text = undefined;
  }
}

/** For each session apart, since a replay or another's eyes may not have what the live table has. */
const caches = new WeakMap<Session, Map<string, FetchedText>>();

function textAt(session: Session, path: string): FetchedText {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from the cache itself
  const cache = caches.get(session) ?? new Map<string, FetchedText>();
  const text = cache.get(path) ?? new FetchedText(session, path);
  caches.set(session, cache.set(path, text));
  return text;
}

/**
 * For a component as it starts: keeps a text current for as long as that lives. `revision` is the
 * view's, or undefined for a text that is yet to be written.
 */
export function useText(
  session: Session,
  path: string,
  revision: () => string | undefined,
): FetchedText {
  const text = textAt(session, path);
  const wanted = $derived(revision());
  const status = $derived(session.seen.status.is);
  $effect.pre(() => {
    // A change of status tries again what an outage kept back.
    const [now] = [wanted, status];
    untrack(() => text.want(now));
  });
  return text;
}
