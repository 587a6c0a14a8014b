<!-- The pages that this seat has pinned to something. -->
<script lang="ts">
  import type { Thing } from '@dodeca/protocol';
  import Pin from '@lucide/svelte/icons/pin';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useJournal } from './journal.svelte.ts';

  const { thing }: { thing: Thing } = $props();
  const [panels, journal] = [usePanels(), useJournal()];

  const pages = $derived(journal.pinnedTo(thing));
</script>

{#if pages.length > 0}
  <div role="group" aria-label="Pinned pages">
    {#each pages as [id, { title }] (id)}
      <button type="button" class="button bare" onclick={() => panels.openPage(id)}>
        <Pin size={16} /><span class="clipped">{title}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }

  button {
    max-width: 100%;
  }
</style>
