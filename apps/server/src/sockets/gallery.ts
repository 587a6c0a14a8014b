import type { RuleSet, TableState } from '@dodeca/engine';
import { heardOn, RecentFeed } from '../tables/feed.ts';
import type { Advance, StoredTable } from '../tables/loading.ts';
import { AudienceStream, type Update } from './streams.ts';

/**
 * The table as spectators have it, which the GM may keep some time behind. Whatever a spectator can
 * ask for is answered from here, or up to this head.
 */
export class Gallery {
  state: TableState;
  head: number;
  readonly recent: RecentFeed;
  readonly #rules: RuleSet;
  readonly #ahead: Advance[];
  readonly #now: () => number;
  readonly #send: (update: Update) => void;
  /** Null while nobody watches, so that nothing is projected for nobody. */
  #stream: AudienceStream | null = null;
  #delayMs: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    { rules, state, delayed }: StoredTable,
    now: () => number,
    send: (update: Update) => void,
  ) {
    this.#rules = rules;
    this.state = delayed.state;
    this.head = delayed.head;
    this.recent = delayed.recent;
    this.#ahead = delayed.ahead;
    this.#delayMs = state.room.gallery.delay * 1000;
    this.#now = now;
    this.#send = send;
    this.#release();
  }

  get stream(): AudienceStream {
    return (this.#stream ??= new AudienceStream(this.#rules, 'party', this.state));
  }

  get isLive(): boolean {
    return this.#delayMs === 0;
  }

  add(advance: Advance): void {
    this.#delayMs = advance.state.room.gallery.delay * 1000;
    this.#ahead.push(advance);
    this.#release();
  }

  /** The last spectator has left. */
  rest(): void {
    this.#stream = null;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #release(): void {
    clearTimeout(this.#timer);
    for (let next = this.#ahead[0]; next; next = this.#ahead[0]) {
      const wait = this.isLive ? 0 : next.at + this.#delayMs - this.#now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#release(), Math.min(wait, this.#delayMs)).unref();
        return;
      }
      this.#ahead.shift();
      [this.state, this.head] = [next.state, next.head];
      const filed = next.filed.filter(({ channel }) => channel === 'party');
      this.recent.add(filed);
      const update = this.#stream?.advance(next.state, heardOn(filed, ['party']));
      if (update) this.#send(update);
    }
  }
}
