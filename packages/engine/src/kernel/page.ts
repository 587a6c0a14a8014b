import type { Filed, LinkedText } from '@dodeca/journal';
import type { PageChange, PageVersion, SeatId, Thing } from '@dodeca/protocol';

/** A page of the journal. Its text is stored beside the log, under its revision. */
export interface Page extends Filed, PageVersion {
  length: number;
  /** Stands for the revision with readers. A change that they cannot see leaves it as it is. */
  told: string;
  /** When it last changed for them. */
  toldAt: number;
  author: SeatId;
  byGm: boolean;
  shownTo: 'everyone' | SeatId[];
  /** The folder that readers find it in, if it was shown with one. The author's own may be a secret. */
  shownIn?: string;
  about?: Thing;
  /** It has a button that reveals monsters. */
  reveals: boolean;
  binned?: true;
  /** It is there only while that is in the game, so an undo takes both. Working on the page ends that. */
  cameWith?: { scene: string; note: string } | { pack: string };
  /** Every seat that has it may write in it. Its text is the stored one, and what `room.typing` adds. */
  shared?: true;
  /** The revision of a second text, which only the GM reads. */
  margin?: string;
  /** The file that it came from, and the text that this had at the latest import. */
  imported?: { path: string; revision: string };
  /** The newest first, each with those who could write in it besides the author. */
  earlier?: (PageVersion & { sharedWith?: Page['shownTo'] })[];
}

/** The changes to a shared page. They are kept apart, since every write to a page makes a new listing. */
export interface Typing {
  /** How many there have been. */
  version: number;
  /** The last of them, for writers who are behind. */
  tail: PageChange[];
  /** The version that the stored text is. */
  kept: number;
  /** When the text is next stored. Null while nothing has been typed. */
  dueAt: number | null;
  /** When typing began the page's present version. Null if that is to stay as it is. */
  begunAt: number | null;
  /** A player has typed in it, which closing it does not change. */
  byPlayers?: true;
}

/** The stored texts, by revision. Each may throw to have the command decided again once they are fetched. */
export interface Texts {
  read(revisions: string[]): string[];
  linked(revisions: string[]): LinkedText[];
  /** How many more bytes this kind of writer may store. */
  room(byGm: boolean): number;
}
