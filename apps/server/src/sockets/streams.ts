import {
  type Audience,
  phasesBetween,
  type RuleSet,
  type Seat,
  seatViewer,
  type Shown,
  type TableState,
  tableViewer,
  type Viewer,
} from '@dodeca/engine';
import type { Changes, FeedEntry, News, Patch, SeatView, TableView } from '@dodeca/protocol';
import type { Viewpoint } from '../tables/viewpoint.ts';

export type Update = [number: number, patches: Patch[], news?: News];

/** The order in which keys were added would tell when a revealed creature was placed. */
const sortKeys = <Value>(record: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

/** What one audience has been shown. It counts its own updates, so hidden work leaves no gap. */
export class AudienceStream {
  number = 0;
  readonly #viewer: Viewer<TableView>;
  /** The fight as the last update left it, and the patches since. */
  #fight: TableView['fight'];
  #unsent: Patch[] = [];

  constructor(rules: RuleSet, audience: Audience, state: TableState) {
    this.#viewer = tableViewer(rules, audience, state);
    this.#fight = this.view.fight;
  }

  get view(): TableView {
    return this.#viewer.view;
  }

  get whole(): TableView {
    const { creatures, tokens } = this.view;
    return { ...this.view, creatures: sortKeys(creatures), tokens: sortKeys(tokens) };
  }

  /** Gives what the next state changes, which is also kept for the next update. */
  step(state: TableState, changes?: Changes): Omit<Shown, 'feed'> {
    const [before, patches] = [this.view, this.#viewer.step(state, changes)];
    for (const patch of patches) this.#unsent.push(patch);
    return { before, after: this.view, patches };
  }

  /** All the steps since the last one. Null when nothing changed for this audience. */
  update(feed: FeedEntry[]): Update | null {
    const patches = this.#unsent;
    if (patches.length === 0 && feed.length === 0) return null;
    const phases = phasesBetween(this.#fight, this.view.fight);
    [this.#fight, this.#unsent] = [this.view.fight, []];
    this.number++;
    if (feed.length === 0 && phases.length === 0) return [this.number, patches];

    return [this.number, patches, { feed, phases }];
  }
}

/** What one seat has been shown, on however many tabs it has open. A spectator's is always null. */
export class SeatStream {
  number = 0;
  readonly viewpoint: Viewpoint;
  readonly viewer: Viewer<SeatView | null>;

  constructor(rules: RuleSet, viewpoint: Viewpoint, state: TableState, replayAs?: Seat['role']) {
    const { seat, onlooker } = viewpoint;
    this.viewpoint = viewpoint;
    this.viewer = seatViewer(rules, seat, state, { secrets: !onlooker, replayAs });
  }
}
