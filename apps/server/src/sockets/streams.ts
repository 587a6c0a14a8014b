import {
  phasesBetween,
  type RuleSet,
  type Seat,
  seatViewer,
  type TableState,
  type Viewer,
  type ViewStep,
} from '@dodeca/engine';
import type { FeedEntry, News, Patch, SeatView, TableView } from '@dodeca/protocol';
import type { Viewpoint } from '../tables/viewpoint.ts';

export type Update = [number: number, patches: Patch[], news?: News];

/** The order in which keys were added would tell when a revealed creature was placed. */
const sortKeys = <Value>(record: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

export const inOrder = (view: TableView): TableView => ({
  ...view,
  creatures: sortKeys(view.creatures),
  tokens: sortKeys(view.tokens),
});

/** Counts the updates of one view, so that hidden work leaves no gap. */
export class UpdateStream {
  number: number;

  constructor(number = 0) {
    this.number = number;
  }

  /** Some steps in a row as one. Null when they changed nothing for this view. */
  update(steps: ViewStep[], feed: FeedEntry[]): Update | null {
    const patches = steps.flatMap((step) => step.patches);
    if (patches.length === 0 && feed.length === 0) return null;
    const [before, after] = [steps[0]?.before, steps.at(-1)?.after];
    // Turning to another group's fight plays none of its phases.
    const phases =
      before?.group === after?.group
        ? phasesBetween(before?.fight ?? null, after?.fight ?? null)
        : [];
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
