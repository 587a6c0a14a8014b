import type { FeedEntry } from '@dodeca/protocol';
import { isOfView, type Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** The entries of the latest action. */
export function latestEntries(top: Tabletop): FeedEntry[] {
  const entries = top.session.seen.feed.entries.filter((entry) => isOfView(entry, top.table));
  const isGm = (seat: string | null): boolean => top.table.seats[seat ?? '']?.role === 'gm';
  const news = entries.filter(
    ({ heading, reverses, speech, card }) =>
      (!heading || !top.fight) && !reverses && (!speech || card),
  );
  const last = news.at(-1);
  // Between fights, what the GM has just said is the news.
  const told = top.fight
    ? undefined
    : entries.slice(-4).findLast(({ speech }) => speech && isGm(speech.seat));
  return entries.filter(
    (entry) =>
      entry === told ||
      entry === last ||
      (entry.action && entry.action === last?.action && news.includes(entry)),
  );
}
