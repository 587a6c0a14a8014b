import {
  type RuleSet,
  SPECTATORS,
  type TableState,
  tableViewer,
  type Viewer,
} from '@dodeca/engine';
import type { TableView } from '@dodeca/protocol';
import { feedsIn, RecentFeed } from '../tables/feed.ts';
import type { StoredTable } from '../tables/loading.ts';
import { together } from '../tables/runs.ts';
import type { Advance } from '../tables/stored-log.ts';
import { storyChannels } from '../tables/viewpoint.ts';
import { SpectatorFanOut } from './fan-out.ts';
import { UpdateStream } from './streams.ts';
import type { Sockets } from './subscriber.ts';

/** A crowd gets what has happened in one message this often, whatever the pace of play. */
const CROWD_MS = 400;

type Told = Omit<Advance, 'events'>;

/** `since` is when it happened by the steady clock. The wall clock may be set while it is held. */
type Held = Told & { since: number };

/**
 * The table as spectators have it, which the GM may keep some time behind. Whatever a spectator can
 * ask for is answered from here, or up to this head.
 */
export class SpectatorStream {
  state: TableState;
  head: number;
  readonly recent: RecentFeed;
  readonly fanOut: SpectatorFanOut;
  readonly #rules: RuleSet;
  readonly #ahead: Held[];
  /** Null while nobody watches, so that nothing is projected for nobody. */
  #watched: { viewer: Viewer<TableView>; stream: UpdateStream } | null = null;
  #delayMs: number;
  #timer: NodeJS.Timeout | undefined;
  #sentAt = -Infinity;

  constructor(io: Sockets, { rules, state, delayed }: StoredTable, now: number) {
    this.#rules = rules;
    this.state = delayed.state;
    this.head = delayed.head;
    this.recent = delayed.recent;
    this.fanOut = new SpectatorFanOut(io);
    this.#ahead = delayed.ahead.map((advance) => ({
      ...advance,
      since: performance.now() - Math.max(0, now - advance.at),
    }));
    this.#delayMs = state.room.gallery.delay * 1000;
    this.#release();
  }

  get view(): TableView {
    const viewer = this.#watched?.viewer ?? tableViewer(this.#rules, SPECTATORS, this.state);
    this.#watched ??= { viewer, stream: new UpdateStream() };
    return viewer.view;
  }

  get number(): number {
    return this.#watched?.stream.number ?? 0;
  }

  get isLive(): boolean {
    return this.#delayMs === 0;
  }

  /** Once out of memory, what is held back could be timed only by the wall clock. */
  get isBehind(): boolean {
    return this.#ahead.length > 0;
  }

  add(advance: Told): void {
    this.#delayMs = advance.state.room.gallery.delay * 1000;
    this.#ahead.push({ ...advance, since: performance.now() });
    this.#release();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #waitFor({ since }: Held): number {
    return this.isLive ? 0 : since + this.#delayMs - performance.now();
  }

  #release(): void {
    clearTimeout(this.#timer);
    const pause = this.fanOut.isLarge ? this.#sentAt + CROWD_MS - performance.now() : 0;
    const early = pause > 0 ? 0 : this.#ahead.findIndex((advance) => this.#waitFor(advance) > 0);
    const due = this.#ahead.splice(0, early < 0 ? Infinity : early);
    if (this.fanOut.ids.size === 0) this.#watched = null;
    for (const advance of this.fanOut.isLarge ? together(due.map(theirPart)) : due.map(theirPart))
      this.#show(advance);
    const [next] = this.#ahead;
    if (next)
      this.#timer = setTimeout(() => this.#release(), Math.max(pause, this.#waitFor(next))).unref();
  }

  #show({ state, head, filed }: Told): void {
    [this.state, this.head] = [state, head];
    this.recent.add(filed);
    if (!this.#watched) return;
    const { viewer, stream } = this.#watched;
    const [before, patches] = [viewer.view, viewer.step(state)];
    const update = stream.update(
      [{ before, after: viewer.view, patches }],
      feedsIn(filed)(SPECTATORS),
    );
    if (!update) return;
    this.#sentAt = performance.now();
    this.fanOut.send((to) => to.emit('update', ...update));
  }
}

const theirPart = (advance: Told): Told => ({
  ...advance,
  filed: advance.filed.filter(({ channel }) => storyChannels(SPECTATORS).includes(channel)),
});
