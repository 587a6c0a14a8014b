import type { FeedEntry, FeedPage } from '@dodeca/protocol';

/** Keeps what was scrolled back to across a reconnect, as long as the new page joins up with it. */
export function rejoinFeed(held: FeedPage, newest: FeedPage): FeedPage {
  const joint = held.entries.findIndex(({ id }) => id === newest.entries[0]?.id);
  if (joint < 0) return newest;
  return { entries: [...held.entries.slice(0, joint), ...newest.entries], more: held.more };
}

export const extendFeed = (held: FeedPage, entries: FeedEntry[] = []): FeedPage =>
  entries.length === 0 ? held : { ...held, entries: [...held.entries, ...entries] };
