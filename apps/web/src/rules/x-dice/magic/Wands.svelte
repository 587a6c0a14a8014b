<script lang="ts">
  import { counted } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import { makersAt } from './makers.ts';
  import Proposal from './Proposal.svelte';
  import Work from './Work.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
</script>

<Page title="Wands and staves">
  <p class="quiet">
    A Magic User puts a known spell into one, and the GM names the price and the time. It is in the
    pack once the clock has run.
  </p>
  {#each makersAt(top) as { creature, sheet } (creature.id)}
    <section aria-label="{creature.name}’s work">
      <h3>
        {creature.name}{sheet.project
          ? `: ${sheet.project.name}, ${counted(sheet.project.charges, 'charge')}`
          : ''}
      </h3>
      {#if sheet.project}
        <Work creature={creature.id} project={sheet.project} gold={sheet.pack.gold} />
      {:else}
        <Proposal creature={creature.id} known={sheet.saved.spells} />
      {/if}
    </section>
  {/each}
  <button class="button outline" onclick={close}>Back to the table</button>
</Page>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>
