import type { FeedEntry } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** The entries of the latest action. */
export function latestEntries(top: Tabletop): FeedEntry[] {
  const { feed } = top.session.seen;
  const isGm = (seat: string | null): boolean => top.table.seats[seat ?? '']?.role === 'gm';
  const news = feed.entries.filter(
    ({ heading, reverses, speech, card }) =>
      (!heading || !top.fight) && !reverses && (!speech || card),
  );
  const last = news.at(-1);
  // Between fights, what the GM has just said is the news.
  const told = top.fight
    ? undefined
    : feed.entries.slice(-4).findLast(({ speech }) => speech && isGm(speech.seat));
  return feed.entries.filter(
    (entry) =>
      entry === told ||
      entry === last ||
      (entry.action && entry.action === last?.action && news.includes(entry)),
  );
}
