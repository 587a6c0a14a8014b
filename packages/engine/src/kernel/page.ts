import type { Filed, Link } from '@dodeca/journal';
import type { PageVersion, SeatId, Thing } from '@dodeca/protocol';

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
  /** The newest first. */
  earlier?: PageVersion[];
}

/** The stored texts, by revision. Each may throw to have the command decided again once they are fetched. */
export interface Texts {
  read(revisions: string[]): string[];
  linksIn(revisions: string[]): Link[][];
  /** How many more bytes this kind of writer may store. */
  room(byGm: boolean): number;
}
