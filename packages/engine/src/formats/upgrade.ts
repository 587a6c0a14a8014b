import type { Typed } from '../kernel/events.ts';

/** Takes one log to the next format, commit for commit, so that positions and the feed stay true. */
export interface Upgrade {
  /** Each of these is first shown the whole log, one commit after another. */
  surveys: ((commit: Typed[], position: number) => void)[];
  /** Begins a pass through the log, in which each commit is given and comes back upgraded. */
  begin(): (commit: Typed[], beside: Beside) => Typed[];
}

/** What goes with a commit, besides its events. */
export interface Beside {
  at: number;
  /** To be stored with it, by revision. An upgrade adds to them. */
  texts: Map<string, string>;
}
