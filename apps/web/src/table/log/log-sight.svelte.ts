import type { FeedFilter } from '@dodeca/protocol';
import { createContext } from 'svelte';

export interface Query {
  words: string;
  only?: FeedFilter;
}

/** Whether the whole log is on screen, and if not, whether someone has spoken since it was. */
export class LogSight {
  shown = $state(false);
  unread = $state(false);
  /** Null while the search is shut. It outlasts a look at another panel. */
  query = $state.raw<Query | null>(null);
}

export const [useLogSight, provideLogSight] = createContext<LogSight>();
