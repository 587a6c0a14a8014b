import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  CACHE_FORMAT,
  ReplayIndex,
  type Room,
  type RuleSet,
  type Summary,
  type TableState,
  tableViewer,
  turnedTo,
} from '@dodeca/engine';
import type { Reel, TableView } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { LRUCache } from 'lru-cache';
import { inOrder, SeatStream } from '../sockets/streams.ts';
import { type Filed, heardOn, pageOf, readFeed } from '../tables/feed.ts';
import { StoredLog } from '../tables/stored-log.ts';
import { channelsOf, listenerOf, type Viewpoint } from '../tables/viewpoint.ts';
import { type Page, PAGE_LENGTH, summariesOf } from './summaries.ts';

const FRAMES_PER_REEL = 60;
/** A frame can hold a whole scene, so a reel ends early once its frames have this many characters. */
const REEL_SIZE = 2_000_000;
const MOST_STATES_KEPT = 16;

/** A reader of the past, and the last position that it may know of. */
export interface Vantage {
  viewpoint: Viewpoint;
  upTo: number;
}

/** One table's past. It stores a summary of each commit, and reads them all when someone first looks back. */
export class Archive {
  readonly #store: Store;
  readonly #table: string;
  readonly #rules: RuleSet;
  readonly #replayIndex = new ReplayIndex();
  /** A replayed map asks for each of its tiles. */
  #views: LRUCache<string, Promise<TableView>> | undefined;
  #log: StoredLog | undefined;
  #unsaved: Page = { head: 0, list: [] };
  /** Saving and reading take turns, so that no page is missed on its way to the store. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(store: Store, table: string, rules: RuleSet) {
    this.#store = store;
    this.#table = table;
    this.#rules = rules;
  }

  /** Of some commits in a row, the last of which is at `head`. */
  add(head: number, summaries: Summary[]): void {
    if (head !== this.#unsaved.head + summaries.length) void this.save();
    this.#unsaved.head = head;
    if (this.#unsaved.list.push(...summaries) >= PAGE_LENGTH) void this.save();
  }

  /** It never fails, since a gap is made good from the log. */
  save(): Promise<unknown> {
    const { head, list } = this.#unsaved;
    if (list.length === 0) return this.#turn;
    this.#unsaved = { head, list: [] };
    return (this.#turn = this.#turn
      .then(() => this.#store.saveSummaries(this.#table, { head, format: CACHE_FORMAT, list }))
      .catch(() => undefined));
  }

  /** The index, once it reaches a position. */
  replayIndex(upTo: number): Promise<ReplayIndex> {
    const [index, unsaved] = [this.#replayIndex, this.#unsaved.list[0] && this.#unsaved];
    const reading = this.#turn.then(async () => {
      for await (const list of summariesOf(this.#storedLog(), index.head, upTo, unsaved)) {
        for (const summary of list) index.add(summary);
        await nextTurn();
      }
      return index;
    });
    this.#turn = reading.catch(() => undefined);
    return reading;
  }

  stateAt(position: number): Promise<TableState> {
    return this.#storedLog().stateAt(position);
  }

  /** Null when the reader has no such moment. */
  async viewAt({ viewpoint, upTo }: Vantage, moment: number): Promise<TableView | null> {
    const listener = listenerOf(viewpoint);
    const [span] = (await this.replayIndex(upTo)).spans(listener, upTo, moment, 1);
    if (!span) return null;
    const key = `${listener} ${span.start}`;
    this.#views ??= new LRUCache({ max: 8 });
    const view =
      this.#views.get(key) ??
      this.stateAt(span.start).then(
        (state) => tableViewer(this.#rules, listener, turnedTo(state, listener, span.group)).view,
      );
    this.#views.set(key, view);
    return view;
  }

  /** The state that a reel shows for a moment. Null when the reader has no such moment. */
  async stateOf({ viewpoint, upTo }: Vantage, moment: number): Promise<TableState | null> {
    const [span] = (await this.replayIndex(upTo)).spans(listenerOf(viewpoint), upTo, moment, 1);
    return span ? this.stateAt(span.end) : null;
  }

  /** A moment is shown as it stood just before the next, so the last one has all that the live table has. */
  async reel({ viewpoint, upTo }: Vantage, moment: number, now: Room): Promise<Reel | null> {
    const listener = listenerOf(viewpoint);
    const [first, ...spans] = (await this.replayIndex(upTo)).spans(
      listener,
      upTo,
      moment,
      FRAMES_PER_REEL + 1,
    );
    if (!first) return null;
    const channels = channelsOf(viewpoint);
    const state = await this.stateAt(first.end);
    const opening = turnedTo(state, listener, first.group);
    const table = tableViewer(this.#rules, listener, opening);
    await nextTurn();
    const seat = new SeatStream(
      this.#rules,
      viewpoint,
      opening,
      now.seats[viewpoint.seat ?? '']?.role,
    );
    const feed = pageOf(await readFeed(this.#store, this.#table, channels, { upTo: first.end }));
    const reel: Reel = {
      moment,
      at: first.at,
      table: inOrder(table.view),
      seat: seat.viewer.view,
      feed,
      frames: [],
    };

    const filed: Filed[] = [];
    let size = 0;
    const from = { head: first.end, state };
    for await (const advance of this.#storedLog().advances(from, spans.at(-1)?.end ?? 0)) {
      filed.push(...advance.filed);
      const span = spans[reel.frames.length];
      if (advance.head !== span?.end) continue;
      const shown = turnedTo(advance.state, listener, span.group);
      reel.frames.push({
        at: span.at,
        table: table.step(shown),
        seat: seat.viewer.step(shown),
        feed: heardOn(filed.splice(0), channels),
      });
      size += JSON.stringify(reel.frames.at(-1)).length;
      if (size > REEL_SIZE) break;
    }
    return reel;
  }

  /** A replay goes on from where it was, so the latest states are worth keeping. */
  #storedLog(): StoredLog {
    if (!this.#log || this.#log.statesKept > MOST_STATES_KEPT)
      this.#log = new StoredLog(this.#store, this.#table, this.#rules);
    return this.#log;
  }
}
