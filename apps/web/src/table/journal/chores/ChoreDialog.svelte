<script lang="ts">
  import { type Answer, counted, type SeatId } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Later from '../../../ui/Later.svelte';
  import Page from '../../../ui/Page.svelte';
  import Audience from './Audience.svelte';
  import type { Chore } from './chores.ts';
  import { pagesIn } from '../filing.ts';
  import FolderPicker from './FolderPicker.svelte';
  import { type Entry, useJournal } from '../journal.svelte.ts';
  import Pinning from './Pinning.svelte';
  import Sharing from './Sharing.svelte';

  const { close, ...given }: { chore: Chore; close: () => void } = $props();
  const [top, journal] = [useTabletop(), useJournal()];

  const chore = untrack(() => given.chore);
  const { form, name } = chore;
  const title = form === 'Earlier versions' ? `${form} of ${name}` : `${form} ${name}`;

  /** Those who have every one of the pages. */
  function commonTo(pages: Entry[]): SeatId[] | 'everyone' {
    const { handouts } = top;
    const lists = pages
      .map(([id, page]) => (handouts[id] ?? page).shownTo ?? [])
      .filter((shownTo) => shownTo !== 'everyone');
    return lists[0]?.filter((seat) => lists.every((list) => list.includes(seat))) ?? 'everyone';
  }
</script>

<Dialog bind:open={() => true, close} {title} paper width={form === 'Earlier versions' ? 720 : 480}>
  <Page {title}>
    {#if form === 'Move'}<FolderPicker subject={chore} {close} />
    {:else if 'folder' in chore}
      {const pages = $derived(pagesIn(journal, chore.folder))}
      {const send = (to: SeatId[] | 'everyone'): Promise<Answer> =>
        top.send({ type: 'show-folder', folder: chore.folder, to })}
      <p>
        This sets who has its {counted(pages.length, 'page')}. One that you add later starts
        private.
      </p>
      <Audience shownTo={commonTo(pages)} {send} />
    {:else}
      {const page = $derived(journal.page(chore.page))}
      {#if page && form === 'Show'}<Sharing id={chore.page} handout={page} />
      {:else if page && form === 'Pin'}<Pinning id={chore.page} {page} {close} />
      {:else if page}
        <Later load={() => import('./Versions.svelte')} props={{ id: chore.page, close }} />
      {/if}
    {/if}
  </Page>
</Dialog>
