// A moment is a point at which one reader's view changed. Each audience counts only its own, from 0,
// so that the numbers tell nothing of what it did not see.

import type { Luck } from '@dodeca/dice';
import type { FeedEntry, FeedPage, Line } from './feed.ts';
import type { Patch } from './patches.ts';
import type { SeatView } from './seat-view.ts';
import type { TableView } from './view.ts';

export interface Chapter {
  moment: number;
  /** Such as "3 × Goblin, Ghoul". */
  foes: string;
  scene: string | null;
  rounds: { round: number; moment: number }[];
  outcome: 'won' | 'lost' | 'broken off' | 'joined another' | 'going on';
}

/** `GET /api/tables/:table/outline` */
export interface Outline {
  moments: number;
  fights: Chapter[];
  /** It is the GM's view. */
  seesAll: boolean;
}

/** One line of `GET /api/tables/:table/timeline?at=MOMENT`. */
export interface Happening {
  moment: number;
  at: number;
  label: string;
  undone: boolean;
}

/** What turns one moment into the next. */
export interface Frame {
  at: number;
  table: Patch[];
  seat: Patch[];
  feed: FeedEntry[];
}

/** `GET /api/tables/:table/replay?at=MOMENT`: that moment whole, and the frames that follow it. */
export interface Reel {
  moment: number;
  at: number;
  table: TableView;
  seat: SeatView | null;
  feed: FeedPage;
  frames: Frame[];
}

export interface Highlight {
  moment: number;
  line: Line;
}

export interface PlayerLuck extends Luck {
  name: string;
  dice: number;
  /** How many showed their highest face, and how many fair dice would have. */
  tops: number;
  expectedTops: number;
}

/** `GET /api/tables/:table/recap`, or with `?since=ENTRY`, of what came after that entry of the feed. */
export interface Recap {
  /** Where a replay of it starts. */
  moment: number;
  /** How many entries the log gained. */
  entries: number;
  fights: Chapter[];
  falls: Highlight[];
  loot: Highlight[];
  ranks: Highlight[];
  luck: PlayerLuck[];
}

export interface LedgerLine extends Highlight {
  /** Null where the number was first known. */
  from: number | null;
  to: number;
}

/** `GET /api/tables/:table/ledger?creature=ID&count=hp`; or `gold`, or `item-` and an item's id. */
export interface Ledger {
  /** The latest, oldest first. */
  lines: LedgerLine[];
  more: boolean;
}
