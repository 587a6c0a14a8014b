import { createContext } from 'svelte';

/** Whether the whole log is on screen, and if not, whether someone has spoken since it was. */
export class LogSight {
  shown = $state(false);
  unread = $state(false);
}

export const [useLogSight, provideLogSight] = createContext<LogSight>();
