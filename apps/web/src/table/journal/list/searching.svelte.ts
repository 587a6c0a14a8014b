import type { JournalHit, JournalHits } from '@dodeca/protocol';
import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { type Entry, useJournal } from '../journal.svelte.ts';
import { titled } from '../titles.ts';

/** Between two keys of someone who is still typing. */
const PAUSE_MS = 120;

interface PageSearch {
  /** By their titles, at once. */
  readonly titled: Entry[];
  /** By their texts, once the server has answered. */
  readonly hits: (JournalHit & { entry: Entry })[];
  readonly more: boolean;
  readonly texts: 'asked' | 'known' | 'unknown';
}

/** For a component as it starts: the pages that have the words which are typed. */
export function usePageSearch(typed: () => string): PageSearch {
  const [{ session }, journal] = [useTabletop(), useJournal()];

  let answer = $state.raw<{ query: string; found: JournalHits | null }>();

  const query = $derived(typed().trim());
  const hasPages = $derived(journal.own.length + journal.shown.length > 0);
  const byTitle = $derived(query ? titled([...journal.own, ...journal.shown], query) : []);
  const hits = $derived(
    (answer?.query === query ? (answer.found?.hits ?? []) : []).flatMap((hit) => {
      const page = journal.page(hit.page);
      return page && !page.binned ? { ...hit, entry: [hit.page, page] as const } : [];
    }),
  );

  $effect(() => {
    const q = query;
    if (!q || !hasPages) return;
    async function ask(): Promise<void> {
      const at = session.past?.moment();
      const reply = await session.api.journal<JournalHits>(session.pass, 'journal/search', {
        q,
        at,
      });
      if (q === query) answer = { query: q, found: reply.ok ? reply.body : null };
    }
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  return {
    get titled() {
      return byTitle;
    },
    get hits() {
      return hits;
    },
    get more() {
      return answer?.query === query && answer.found?.more === true;
    },
    get texts() {
      if (!journal.loaded) return journal.problem ? 'unknown' : 'asked';
      if (!query || !hasPages) return 'known';
      return answer?.query !== query ? 'asked' : answer.found ? 'known' : 'unknown';
    },
  };
}
