import {
  fold,
  ReplayIndex,
  type Room,
  type RuleSet,
  type TableState,
  tableViewer,
} from '@dodeca/engine';
import type { Reel, TableView } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { LRUCache } from 'lru-cache';
import { AudienceStream, SeatStream } from '../sockets/streams.ts';
import { heardOn, pageOf, readFeed } from '../tables/feed.ts';
import { eventsOf, type FiledCommit, readLog } from '../tables/log.ts';
import { channelsOf, type Viewpoint } from '../tables/viewpoint.ts';

const FRAMES_PER_REEL = 60;
/** A frame can hold a whole scene, so a reel ends early once its frames have this many characters. */
const REEL_SIZE = 2_000_000;

/** A reader of the past, and the last position that it may know of. */
export interface Vantage {
  viewpoint: Viewpoint;
  upTo: number;
}

/** One table's past. It reads the log when first asked, and after that only what is new. */
export class Archive {
  readonly #store: Store;
  readonly #table: string;
  readonly #rules: RuleSet;
  readonly #replayIndex: ReplayIndex;
  /** A replayed map asks for each of its tiles. */
  readonly #views = new LRUCache<string, Promise<TableView>>({ max: 8 });
  #reading: Promise<unknown> = Promise.resolve();

  constructor(store: Store, table: string, rules: RuleSet) {
    this.#store = store;
    this.#table = table;
    this.#rules = rules;
    this.#replayIndex = new ReplayIndex(rules);
  }

  /** The chronicle, once it reaches a position. */
  replayIndex(upTo: number): Promise<ReplayIndex> {
    const replayIndex = this.#replayIndex;
    const reading = this.#reading.then(async () => {
      for await (const commit of readLog(this.#store, this.#table, replayIndex.head, upTo)) {
        const feed = { gm: heardOn(commit.filed, ['gm']), party: heardOn(commit.filed, ['party']) };
        replayIndex.add({ at: commit.at, events: eventsOf([commit]), feed });
      }
      return replayIndex;
    });
    this.#reading = reading.catch(() => undefined);
    return reading;
  }

  async stateAt(position: number): Promise<TableState> {
    const base = (await this.replayIndex(position)).checkpoint(position);
    const commits = await this.#store.commitsAfter(
      this.#table,
      base.position,
      position - base.position,
    );
    return fold(this.#rules, base.state, eventsOf(commits));
  }

  /** Null when the reader has no such moment. */
  async viewAt(
    { viewpoint: { audience }, upTo }: Vantage,
    moment: number,
  ): Promise<TableView | null> {
    const [span] = (await this.replayIndex(upTo)).spans(audience, upTo, moment, 1);
    if (!span) return null;
    const key = `${audience} ${span.start}`;
    const view =
      this.#views.get(key) ??
      this.stateAt(span.start).then((state) => tableViewer(this.#rules, audience, state).view);
    this.#views.set(key, view);
    return view;
  }

  /** The state that a reel shows for a moment. Null when the reader has no such moment. */
  async stateOf({ viewpoint, upTo }: Vantage, moment: number): Promise<TableState | null> {
    const [span] = (await this.replayIndex(upTo)).spans(viewpoint.audience, upTo, moment, 1);
    return span ? this.stateAt(span.end) : null;
  }

  /** A moment is shown as it stood just before the next, so the last one has all that the live table has. */
  async reel({ viewpoint, upTo }: Vantage, moment: number, now: Room): Promise<Reel | null> {
    const [first, ...spans] = (await this.replayIndex(upTo)).spans(
      viewpoint.audience,
      upTo,
      moment,
      FRAMES_PER_REEL + 1,
    );
    if (!first) return null;
    const channels = channelsOf(viewpoint);
    let state = await this.stateAt(first.end);
    const table = new AudienceStream(this.#rules, viewpoint.audience, state);
    const seat = new SeatStream(
      this.#rules,
      viewpoint,
      state,
      now.seats[viewpoint.seat ?? '']?.role,
    );
    const feed = pageOf(await readFeed(this.#store, this.#table, channels, { upTo: first.end }));
    const reel: Reel = {
      moment,
      at: first.at,
      table: table.whole,
      seat: seat.viewer.view,
      feed,
      frames: [],
    };

    const commits: FiledCommit[] = [];
    let size = 0;
    for await (const commit of readLog(
      this.#store,
      this.#table,
      first.end,
      spans.at(-1)?.end ?? 0,
    )) {
      commits.push(commit);
      const span = spans[reel.frames.length];
      if (commit.position !== span?.end) continue;
      const passed = commits.splice(0);
      state = fold(this.#rules, state, eventsOf(passed));
      reel.frames.push({
        at: span.at,
        table: table.step(state),
        seat: seat.viewer.step(state),
        feed: heardOn(
          passed.flatMap(({ filed }) => filed),
          channels,
        ),
      });
      size += JSON.stringify(reel.frames.at(-1)).length;
      if (size > REEL_SIZE) break;
    }
    return reel;
  }
}
