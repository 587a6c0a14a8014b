<script lang="ts">
  import { counted } from '@dodeca/protocol';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import DraftList from '../../../ui/DraftList.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Warning from '../../../ui/Warning.svelte';
  import Roster from '../../creatures/Roster.svelte';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import Bin from './Bin.svelte';
  import Found from './Found.svelte';
  import { type Entry, useJournal } from '../journal.svelte.ts';
  import JournalMenu from './JournalMenu.svelte';
  import PageRow from './PageRow.svelte';
  import { canWrite } from '../readers.ts';
  import Tree from './Tree.svelte';

  const [top, panels, journal] = [useTabletop(), usePanels(), useJournal()];

  /** With fewer pages than this, all of them are in sight anyway. */
  const MANY = 10;
  const RECENT = 3;

  let query = $state('');
  let inBin = $state(false);
  let tree = $state<{ addFolder(): void }>();

  const count = $derived(journal.own.length + journal.shown.length);
  const recent = $derived(
    (count < MANY ? [] : journal.recent.all)
      .flatMap((id): Entry[] => {
        const page = journal.page(id);
        return page && !page.binned ? [[id, page]] : [];
      })
      .slice(0, RECENT),
  );
  const hasParts = $derived(recent.length > 0 || journal.shown.length > 0);

  async function addFolder(): Promise<void> {
    [query, inBin] = ['', false];
    await tick();
    tree?.addFolder();
  }

  const first: MenuItem[] = $derived([
    { label: 'New folder', icon: FolderPlus, choose: () => void addFolder() },
    {
      label: 'The bin',
      detail: counted(journal.binned.length, 'page'),
      icon: Trash2,
      choose: () => (inBin = true),
    },
  ]);
</script>

<Roster title="Journal">
  {#snippet tools()}
    {#if canWrite(top)}
      <button class="button bare" onclick={() => panels.writePage()}>
        <Plus size={16} /> New page
      </button>
      <JournalMenu {first} />
    {/if}
  {/snippet}
  {#if count > 0 || inBin}
    <li>
      <input
        class="field"
        type="search"
        aria-label="Search the journal"
        placeholder={inBin ? 'Search the bin' : 'Search the journal'}
        autocomplete="off"
        bind:value={query}
      />
    </li>
  {/if}
  {#if journal.problem}
    <li>
      <Warning>{journal.problem}</Warning>
      <button class="button" onclick={() => journal.catchUp()}>Try again</button>
    </li>
  {/if}
  {#if inBin}<li><Bin {query} close={() => (inBin = false)} /></li>
  {:else if query.trim() && count > 0}<li><Found {query} /></li>
  {:else}
    {#if canWrite(top)}
      <li class="drafts">
        <DraftList
          kind="note"
          titleOf={({ title, text }: { title: string; text: string }) => title || text.slice(0, 60)}
          open={(id: string) => panels.openPage(id)}
        />
      </li>
    {/if}
    {#if recent.length > 0}
      <li>
        <h3>Recent</h3>
        <ul aria-label="Recent pages">
          {#each recent as entry (entry[0])}<li><PageRow {entry} placed /></li>{/each}
        </ul>
      </li>
    {/if}
    <li>
      {#if hasParts && journal.own.length > 0}<h3>Your pages</h3>{/if}
      <Tree side="own" label="Your pages" bind:this={tree} />
    </li>
    {#if journal.shown.length > 0}
      <li>
        {#if top.session.past}<h3>As they were then</h3>
        {:else}<h3>Shown to {top.seat ? 'you' : 'everyone'}</h3>{/if}
        <Tree side="shown" label="Pages shown to you" />
      </li>
    {/if}
    {#if count === 0 && !journal.problem}
      <li class="quiet">
        {#if !journal.loaded}Loading…
        {:else if canWrite(top)}Write a page. It is yours alone until you show it to someone.
        {:else}Pages that the GM shows will be kept here.{/if}
      </li>
    {/if}
  {/if}
</Roster>

<style>
  .drafts:not(:has(:global(button))) {
    display: none;
  }

  h3 {
    padding: var(--space-2) 6px 2px;
    color: var(--text-2);
    font: 700 var(--text-xs) var(--font-ui);
  }
</style>
