// What is fetched of one page, and kept current for as long as the calling component lives.
import type { PageContext } from '@dodeca/protocol';
import { type FetchedText, useText } from '../../shell/connection/long-text.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { useJournal } from './journal.svelte.ts';
import { isAuthor } from './readers.ts';
import { useThings } from './things.svelte.ts';

/** One that `mayBeNew` is not asked for until it is listed. */
export function usePageText(id: string, mayBeNew = false): FetchedText {
  const [top, journal, things] = [useTabletop(), useJournal(), useThings()];
  return useText(top.session, `handouts/${id}`, () => {
    const page = journal.page(id);
    if (!page) return mayBeNew || journal.current ? undefined : 'unlisted';
    if (isAuthor(top, page)) return page.revision;
    // A reader's links come and go with the other pages that they have, and with what they know of the table.
    const { creatures, scene } = top.table;
    const known = [Object.keys(creatures), things.openToAll, scene?.id];
    return [page.revision, journal.shown.length, ...known].join();
  });
}

/** The journal changes with each burst of typing in a shared page. */
const SETTLING_MS = 400;

/** Null until it has come. It is asked for only while `wanted`. */
export function usePageContext(id: string, wanted = (): boolean => true): () => PageContext | null {
  const [top, journal] = [useTabletop(), useJournal()];
  const { api, pass, past } = top.session;
  let context = $state.raw<PageContext | null>(null);
  let delay = 0;
  // Pins are no part of the journal's stamp.
  const pins = $derived(Object.keys(top.table.scene?.notes ?? {}).join());
  const occasion = $derived(wanted() && [journal.stamp, top.session.seen.status.is, pins].join());

  $effect(() => {
    if (!occasion) return;
    let isLatest = true;
    async function ask(): Promise<void> {
      const query = { at: past?.moment() };
      const reply = await api.journal<PageContext>(pass, `handouts/${id}/context`, query);
      if (isLatest && reply.ok) [context, delay] = [reply.body, SETTLING_MS];
    }
    const timer = setTimeout(() => void ask(), delay);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });
  return () => context;
}
