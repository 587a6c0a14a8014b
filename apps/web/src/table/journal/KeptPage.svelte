<!-- The page that is kept open beside the map. Its links are followed in its place. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useJournal } from './journal.svelte.ts';
  import PageReader from './reading/PageReader.svelte';
  import { canWrite, isAuthor } from './readers.ts';
  import { type Stop, Trail } from './trail.svelte.ts';

  const [top, panels, journal] = [useTabletop(), usePanels(), useJournal()];

  let frame = $state<HTMLElement>();
  let asked = $state.raw<Stop>();

  const id = $derived(panels.kept?.id ?? '');
  const stop = $derived(asked?.id === id ? asked : { id });
  const page = $derived(journal.page(id));

  function go(to: Stop): void {
    asked = to;
    panels.keep(to.id, journal.page(to.id)?.title ?? '');
  }

  const trail = new Trail({ here: () => stop, go, scrolled: () => frame?.scrollTop ?? 0 });

  $effect(() => {
    if (page?.binned ?? (!page && journal.current)) panels.kept = null;
    else if (page && page.title !== panels.kept?.title) panels.kept = { id, title: page.title };
  });
</script>

<section class="paper" aria-label={page?.title}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div role="document" tabindex="0" bind:this={frame}>
    {#if page}
      {#key id}
        <PageReader
          {stop}
          {page}
          {trail}
          follow={(to: string, anchor?: string) => go({ id: to, anchor })}
        >
          {#snippet tools()}
            {#if top.seat?.typing?.[id] ?? (canWrite(top) && isAuthor(top, page))}
              <button
                class="button bare square"
                aria-label="Edit this page"
                onclick={() => panels.editPage(id)}
              >
                <Pencil size={16} />
              </button>
            {/if}
            <button
              class="button bare square"
              aria-label="Put the page away"
              onclick={() => (panels.kept = null)}
            >
              <X size={18} />
            </button>
          {/snippet}
        </PageReader>
      {/key}
    {:else}<p class="quiet" role="status">{journal.problem || 'Loading…'}</p>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  div {
    --inset: var(--space-4);
    --corner: calc(-1 * var(--space-2));
    --title: var(--text-xl);

    padding: var(--inset);
    overflow: hidden auto;
    outline-offset: -2px;
  }
</style>
