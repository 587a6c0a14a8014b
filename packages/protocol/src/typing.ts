// Pages that several people write at once.
import type { SeatId } from './identity.ts';

export interface PageChange {
  /** The name that its writer gave it. */
  batch: string;
  by: SeatId;
  /** From the start of the text to its end: a length to keep, or a length to replace and the lines that replace it. */
  changes: (number | [number, ...string[]])[];
}

export interface TypingView {
  /** How many changes the page has had. */
  version: number;
  /** The last few, by the version that each was made to. */
  latest: Record<number, PageChange>;
}

/** `GET /api/tables/:table/handouts/:handout/live?since=VERSION&batch=NAME` */
export type LivePage =
  | { since: number; changes: PageChange[] }
  /** With no `since`, or one whose changes are no longer kept. `taken` is whether it holds that batch. */
  | { version: number; text: string; taken: boolean };

export interface Caret {
  page: string;
  version: number;
  /** Null when the writer has put the page away. */
  at: number | null;
}
