<script lang="ts">
  import { counted } from '@dodeca/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { binPages } from '../filing.ts';
  import { useJournal } from '../journal.svelte.ts';
  import PageRow from './PageRow.svelte';
  import { titled } from '../titles.ts';

  const { query, close }: { query: string; close: () => void } = $props();
  const [top, journal] = [useTabletop(), useJournal()];

  const MOST = 100;

  const found = $derived(titled(journal.binned, query));
</script>

<button class="button bare" onclick={close}><ArrowLeft size={16} /> Back to the pages</button>
<ul aria-label="Bin">
  {#each found.slice(0, MOST) as entry (entry[0])}
    <li>
      <PageRow {entry} placed />
      <button
        class="button"
        aria-label="Restore {entry[1].title}"
        onclick={() => binPages(top, [entry[0]], false)}
      >
        Restore
      </button>
    </li>
  {/each}
</ul>
{#if found.length > 1}
  <button
    class="button bare"
    onclick={() =>
      binPages(
        top,
        found.map(([id]) => id),
        false,
      )}
  >
    Restore all {counted(found.length, 'page')}
  </button>
{/if}
<p class="quiet">Deleted pages wait in the bin until the journal needs their room.</p>

<style>
  li {
    display: flex;
    gap: 6px;
    margin-bottom: 2px;
  }

  p {
    padding: 6px;
  }
</style>
