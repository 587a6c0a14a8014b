import { type FeedEntry, type FeedPage, passes, searchable, wordsOf } from '@dodeca/protocol';
import type { Session } from '../../shell/connection/session.svelte.ts';
import type { Query } from './log-sight.svelte.ts';

interface Answered {
  query: Query;
  page: FeedPage;
  /** The newest entry of the log when the server was asked. */
  askedAt: string | undefined;
}

/** What the server finds in the whole log, and whatever has come since and fits as well. */
export class Findings {
  problem = $state('');
  #answered = $state.raw<Answered | null>(null);
  #wanted: Query | null = null;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Null until there is an answer. */
  readonly page = $derived.by((): FeedPage | null => {
    if (!this.#answered) return null;
    const { query, page, askedAt } = this.#answered;
    const { entries } = this.#session.seen.feed;
    const words = searchable(query.words).split(' ');
    const isHeld = ({ id }: FeedEntry): boolean => page.entries.some((held) => held.id === id);
    const news = entries
      .slice(entries.findIndex(({ id }) => id === askedAt) + 1)
      .filter((entry) => !isHeld(entry) && (!query.only || passes(entry, query.only)))
      .filter((entry) => words.every((word) => wordsOf(entry).includes(word)));
    return { ...page, entries: [...page.entries, ...news] };
  });

  clear(): void {
    [this.#wanted, this.#answered, this.problem] = [null, null, ''];
  }

  async find(query: Query): Promise<void> {
    this.#wanted = query;
    const askedAt = this.#session.seen.feed.entries.at(-1)?.id;
    const page = await this.#ask(query);
    if (page) this.#answered = { query, page, askedAt };
  }

  async goBack(): Promise<void> {
    const held = this.#answered;
    const older = held && (await this.#ask(held.query, held.page.entries[0]?.id));
    if (!older || held !== this.#answered) return;
    const entries = [...older.entries, ...held.page.entries];
    const undone = [older, held.page].flatMap((page) => page.undone ?? []);
    this.#answered = { ...held, page: { entries, undone, more: older.more } };
  }

  /** Null if it is refused, or something else is wanted by then. */
  async #ask(query: Query, before?: string): Promise<FeedPage | null> {
    const page = await this.#session.client.search?.(query.words, before, query.only);
    if (!page || query !== this.#wanted) return null;
    this.problem = page.ok ? '' : page.reason;
    return page.ok ? page : null;
  }
}
