import type { Typed } from '../kernel/events.ts';

/** Takes one log to the next format, commit for commit, so that positions and the feed stay true. */
export interface Upgrade {
  /** Each of these is first shown the whole log, one commit after another. */
  surveys: ((commit: Typed[], position: number) => void)[];
  /** Begins a pass through the log, in which each commit is given and comes back upgraded. */
  begin(): (commit: Typed[]) => Typed[];
}
