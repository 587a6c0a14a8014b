// Carries one writer's typing in a shared page to the table, and everybody else's back.
import { type ChangeSet, type KeptTyping, Typist } from '@dodeca/journal';
import {
  type Answer,
  type CommandOf,
  LIMITS,
  type LivePage,
  type PageChange,
  type SeatId,
} from '@dodeca/protocol';
import { newId } from './outbox.ts';
import type { Reply } from './reply.ts';
import type { TableSource } from './table-client.ts';

/** Keystrokes within this time go as one command. */
const GATHER_MS = 300;
const RETRY_MS = 2000;

interface Desk {
  client: Pick<TableSource, 'seen' | 'send'>;
  /** Asks the page's `live` route. */
  fetch(query: { since?: number; batch?: string }): Promise<Reply<LivePage>>;
  /** The writer's text has to change so. `by` is null where that is not known. */
  changed?(changes: ChangeSet, by: SeatId | null): void;
  /** Anything about the scribe has changed. It is told before a batch leaves, so that can be stored. */
  progressed?(): void;
}

export class Scribe {
  readonly typist: Typist;
  /** Why the table has not taken the words. */
  problem = '';
  /** It will not take them until they are changed. */
  isRefused = false;
  /** The seat can no longer write in the page. */
  isShutOut = false;
  readonly #page: string;
  readonly #desk: Desk;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;
  #fetching = false;
  /** Its text does not fit the table's, as when a backup has been restored. */
  #astray = false;
  #stopped = false;

  constructor(page: string, kept: KeptTyping, desk: Desk) {
    [this.#page, this.typist, this.#desk] = [page, new Typist(kept), desk];
  }

  type(changes: ChangeSet): void {
    this.typist.type(changes);
    this.isRefused = false;
    this.#goOnIn(GATHER_MS);
    this.#desk.progressed?.();
  }

  /** To be called whenever the client has seen something new. */
  follow(): void {
    if (!this.#isLive) return;
    const view = this.#desk.client.seen.seat?.typing?.[this.#page];
    this.#receive((version) => view?.latest[version]);
    if (!view || view.version > this.typist.version || this.#astray) void this.#catchUp();
    else if (!this.typist.isSaved && !this.isRefused && !this.#sending) this.#goOnIn(GATHER_MS);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  get #isLive(): boolean {
    return !this.#stopped && this.#desk.client.seen.status.is === 'live';
  }

  #goOnIn(ms: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.#send();
      this.follow();
    }, ms);
  }

  #receive(changeAt: (version: number) => PageChange | undefined): void {
    for (let next; !this.#astray && (next = changeAt(this.typist.version));) {
      if (!this.typist.fits(next)) this.#astray = true;
      else {
        const changes = this.typist.receive(next);
        this.#desk.changed?.(changes, next.by);
        this.#desk.progressed?.();
      }
    }
  }

  async #catchUp(): Promise<void> {
    if (this.#fetching) return;
    const { typist } = this;
    const { version, awaited: batch } = typist;
    this.#fetching = true;
    const reply = await this.#desk.fetch({ since: this.#astray ? undefined : version, batch });
    this.#fetching = false;
    if (this.#stopped) return;
    if (!reply.ok) {
      this.isShutOut = reply.status === 404;
      if (this.isShutOut) this.stop();
    } else if ('changes' in reply.body) {
      const { since, changes } = reply.body;
      this.#receive((each) => changes[each - since]);
    } else if (typist.version === version) {
      this.#astray = false;
      const changes = typist.leapTo(reply.body, reply.body.taken);
      this.#desk.changed?.(changes, null);
    }
    if (!this.isShutOut) this.#goOnIn(reply.ok ? GATHER_MS : RETRY_MS);
    this.#desk.progressed?.();
  }

  async #send(): Promise<void> {
    if (!this.#isLive || this.#sending || this.#fetching || this.isRefused) return;
    const at = Date.now();
    const batch = this.typist.toSend(at.toString(36) + newId(), LIMITS.typedAtOnce);
    if (!batch) return;
    this.#desk.progressed?.();
    if (this.#stopped) return;
    await this.#post({ type: 'type-in-page', page: this.#page, ...batch }, at);
  }

  async #post(command: CommandOf<'type-in-page'>, at: number): Promise<void> {
    this.#sending = true;
    const answer = await this.#desk.client.send(command, { id: command.batch, at });
    this.#sending = false;
    this.problem = '';
    if (!this.#stopped && command.batch === this.typist.awaited) this.#heed(answer);
    this.follow();
    this.#desk.progressed?.();
  }

  /** For a batch that has not come back as a change. */
  #heed(answer: Answer): void {
    if (answer.ok || answer.code === 'stale') return void this.#catchUp();
    this.problem = answer.reason;
    if (answer.code === 'unavailable' || answer.code === 'too-fast') {
      // It may have been stored after all, so it goes again under the same name.
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#goOnIn(RETRY_MS);
      return;
    }
    this.typist.takeBack();
    this.#astray = answer.code === 'malformed';
    this.isRefused = !this.#astray;
  }
}
