import type { FeedEntry } from '@dodeca/protocol';
import { untrack } from 'svelte';
import { Session } from '../../shell/connection/session.svelte.ts';
import { lastEntry, rememberEntry } from '../../shell/joining/memory.ts';
import { inSight } from '../../ui/in-sight.ts';

/** Fewer entries than this are read at a glance in the log. */
const WORTH_A_RECAP = 5;

/** Remembers how far this browser has read, and notes on coming back where that was. */
export function keepPlace(session: Session): void {
  const place = `${session.pass.table}:${session.pass.key.slice(0, 4)}`;
  const isReading = $derived(session.seen.status.is === 'live' && inSight());
  const newest = $derived(session.seen.feed.entries.at(-1)?.id);

  /** `entries` is the log as it was found on coming back. */
  function resume(left: string | null, entries: FeedEntry[]): void {
    if (left !== entries.at(-1)?.id) session.readUpTo = left;
    if (left === null || entries.slice(-WORTH_A_RECAP).some(({ id }) => id === left)) return;
    [session.leftAt, session.caughtUp] = [left, false];
  }

  /** For a seat that comes back in a new browser, or at a new address. */
  async function askServer(entries: FeedEntry[]): Promise<void> {
    const reply = await session.api.lastRead(session.pass);
    const left = reply.ok ? reply.body.entry : null;
    const has = (some: FeedEntry[]): boolean => some.some(({ id }) => id === left);
    if (has(entries) || !has(session.seen.feed.entries)) resume(left, entries);
  }

  $effect(() => {
    if (!isReading) return;
    const left = lastEntry(place);
    const { feed, seat } = untrack(() => session.seen);
    if (left === null && seat && feed.entries.length > 0) void askServer(feed.entries);
    else resume(left, feed.entries);
  });

  $effect(() => {
    if (isReading && newest) rememberEntry(place, newest);
  });
}
