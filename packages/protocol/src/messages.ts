import type { Point } from '@dodeca/maps';
import type { Command, Envelope } from './commands/commands.ts';
import type { FeedEntry, FeedPage } from './feed.ts';
import type { CreatureId, PhaseId, SeatId } from './identity.ts';
import type { Signal } from './commands/map-commands.ts';
import type { Patch } from './patches.ts';
import type { FeedRequest, Remark } from './requests.ts';
import type { SeatView } from './seat-view.ts';
import type { Caret } from './typing.ts';
import type { GallerySettings, TableView } from './view.ts';

export const PROTOCOL_VERSION = 1;

/** The first byte of the last part of a packed message. That of the others is 0. */
export const LAST_PART = 1;

/** A seat's key, or the code of the spectator link. */
export interface Pass {
  table: string;
  key: string;
  /** With the GM's key: a player's seat, or "spectator", whose view is wanted. It can do nothing. */
  as?: string;
}

export type RefusalCode =
  | 'malformed'
  | 'forbidden'
  /** It answers a step or prompt that is over, as the second half of a double click does. */
  | 'stale'
  | 'illegal'
  /** Against the rules, which the GM may overrule by sending it again inside `allow`. */
  | 'barred'
  /** The game is paused, and the command would change it. */
  | 'paused'
  /** An undo that later work stands in the way of; a rewind would get past it. */
  | 'entangled'
  /** Past the limit on messages. It can be sent again in a few seconds. */
  | 'too-fast'
  | 'unavailable';

/** What a command that was in doubt may have meant. */
export interface Choice {
  label: string;
  command: Command;
}

export interface Refused {
  ok: false;
  code: RefusalCode;
  reason: string;
  choices?: Choice[];
}

export type Answer = { ok: true } | Refused;

/** Why a connection is turned away for good. */
export interface Farewell {
  code:
    | 'no-table'
    | 'deleted'
    | 'no-seat'
    | 'removed'
    | 'refused'
    | 'moved'
    | 'signed-out'
    | 'link-renewed'
    | 'outdated'
    | 'damaged'
    | 'full'
    | 'closed';
  reason: string;
}

export interface PhaseCall {
  round: number;
  phase: PhaseId;
}

export interface News {
  feed?: FeedEntry[];
  /** Every phase that began, in order, the empty ones included. */
  phases?: PhaseCall[];
}

export interface Presence {
  seats: SeatId[];
  spectators: number;
}

/** For spectators and the GM. It is never delayed. */
export interface GalleryNews extends GallerySettings {
  /** With a welcome, the latest page; after that, what has been said since. */
  remarks: FeedEntry[];
}

export interface Welcome {
  /** The number of the audience's latest update. */
  number: number;
  table: TableView;
  seatNumber: number;
  seat: SeatView | null;
  /** Which of the seat's devices this is. */
  device: string | null;
  feed: FeedPage;
  /** Null for players. */
  gallery: GalleryNews | null;
  /** The server's clock, in ms. */
  now: number;
}

export interface Knock {
  /** The table's. */
  name: string;
  /** Set for someone who says that a seat is theirs. */
  claim?: { name: string; device: string };
}

export interface Drag {
  creature: CreatureId;
  /** Null when the drag is over. */
  at: Point | null;
}

export interface ServerMessages {
  welcome(welcome: Welcome): void;
  /** The seat waits for the GM to let it in. */
  knocking(knock: Knock): void;
  update(number: number, patches: Patch[], news?: News): void;
  /**
   * Sent ahead of the audience's update `goesWith`, so that both can be shown as one. `feed` has the
   * entries that are not for the whole audience, such as whispers.
   */
  seat(number: number, goesWith: number, patches: Patch[], feed?: FeedEntry[]): void;
  gallery(news: GalleryNews): void;
  presence(presence: Presence): void;
  /** The server's clock has been set, and now reads this. */
  clock(now: number): void;
  drag(drag: Drag): void;
  signal(signal: Signal, by: SeatId): void;
  caret(caret: Caret, by: SeatId): void;
  farewell(farewell: Farewell): void;
}

export interface ClientMessages {
  command(envelope: Envelope, answer: (answer: Answer) => void): void;
  feed(request: FeedRequest, answer: (page: ({ ok: true } & FeedPage) | Refused) => void): void;
  /** A spectator's chat. */
  remark(remark: Remark, answer: (answer: Answer) => void): void;
  /** Asks for a new welcome, after a gap in the numbers. */
  resync(): void;
  drag(drag: Drag): void;
  signal(signal: Signal): void;
  caret(caret: Caret): void;
}
