<!-- The story, a sheet and a note, which stay open beside the map. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import DockEdge from './DockEdge.svelte';
  import { type Paper, usePanels } from './panels.svelte.ts';
  import { vast } from './screen.ts';

  const { papers, folded }: { papers: { paper: Paper; title: string }[]; folded: boolean } =
    $props();
  const [top, panels] = [useTabletop(), usePanels()];

  let width = $state(0);

  const inFront = $derived(
    panels.pile
      .filter((paper) => !folded && papers.some((open) => open.paper === paper))
      .slice(0, vast.current ? 2 : 1),
  );
  const reading = $derived(top.table.creatures[panels.reading ?? '']);
</script>

<aside aria-label="Beside the map" class={['floating', { folded }]}>
  {#if papers.length > inFront.length}
    <div class="tabs" role="group" aria-label="Open papers">
      {#each papers as { paper, title } (paper)}
        <button
          class="button bare"
          aria-pressed={inFront.includes(paper)}
          onclick={() => panels.show(paper)}
        >
          <span class="clipped">{title}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if !folded}
    <div class="papers" style:--width={panels.left.widthOf(inFront.length)}>
      {#each papers.filter(({ paper }) => inFront.includes(paper)) as { paper } (paper)}
        <div bind:offsetWidth={width}>
          {#if paper === 'story'}
            <Later load={() => import('../story/Story.svelte')} />
          {:else if paper === 'note'}
            <Later load={() => import('../journal/KeptPage.svelte')} />
          {:else if reading}
            {#key reading.id}
              <SheetPanel creature={reading} onclose={() => (panels.reading = null)} />
            {/key}
          {/if}
        </div>
      {/each}
    </div>
    <DockEdge dock={panels.left} what="the papers" {width} columns={inFront.length} />
  {/if}
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-self: start;
    max-height: 100%;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }

  .tabs {
    display: flex;
    flex: none;
    max-width: var(--panel-width);
  }

  /* As wide as the papers, however long their titles. */
  aside:not(.folded) .tabs {
    max-width: none;
    contain: inline-size;
  }

  .tabs button {
    flex: 1 1 0;
    min-width: var(--touch);
    max-width: max-content;
    border-radius: 0;
    outline-offset: -4px;
  }

  .tabs [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--text);
  }

  .papers {
    display: flex;
    gap: var(--space-2);
    min-height: 0;
  }

  .papers > div {
    display: flex;
    overflow: hidden;
    border-radius: var(--radius-lg);
    flex-direction: column;
    width: var(--width);
  }
</style>
