import type { Changes, FeedEntry } from '@dodeca/protocol';
import type { Audience } from './audiences.ts';
import type { Channel } from './channels.ts';
import type { Typed } from './events.ts';
import type { TableState } from './state.ts';

export interface Aside {
  channel: Channel;
  entry: FeedEntry;
}

/** What an accepted command comes to. */
export interface Decision {
  ok: true;
  state: TableState;
  /** What it touched, so that nobody need compare the rest. */
  changes?: Changes;
  events: Typed[];
  feed: Record<Audience, FeedEntry[]>;
  /** Entries for some seats, or for the spectators. */
  asides: Aside[];
  /** To be stored with it, by revision. */
  texts?: ReadonlyMap<string, string>;
}
