<script lang="ts">
  import { newBuild, workshopFor } from '@dodeca/x-dice/public';
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import Builder from '../../adventuring/builder/Builder.svelte';
  import { HeroDraft } from '../../adventuring/builder/draft.svelte.ts';
  import { sendRule, worldOf } from '../x-table.ts';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const { edited, options, throws } = $derived(worldOf(top));
  const thrown = $derived(throws[top.seat?.id ?? ''] ?? null);

  const draft = new HeroDraft(top, () => workshopFor({ edited, options, thrown }), newBuild);

  // A new roll may bring less gold. Taking the hero to the table uses the roll up, and loses nothing.
  $effect(() => {
    if (thrown) untrack(() => draft.retrim());
  });
</script>

<Builder {draft} {close}>
  {#snippet before(step: string)}
    {#if step === 'abilities' || (step === 'gear' && !thrown)}
      <div class={{ waiting: !thrown }}>
        {#if !thrown}<Art art="rolling-dices" size={72} />{/if}
        <p role="status">
          {#if thrown}
            <b class="display">{thrown.scores.join(', ')}, and {thrown.gold} gp</b>
            <span class="quiet">You may roll again. The log counts your tries.</span>
          {:else}
            <b class="display">3d6 for each ability, and 3d6 × 10 gold</b>
            <span class="quiet">The table rolls them, where everyone can see.</span>
          {/if}
        </p>
        <button
          class={['button', { 'main large': !thrown }]}
          onclick={() => sendRule(top, { type: 'roll-abilities' })}
        >
          <Dices size={18} />
          {thrown ? 'Roll again' : 'Roll the dice'}
        </button>
      </div>
    {/if}
  {/snippet}
</Builder>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    margin-bottom: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--panel);
  }

  .waiting {
    flex-direction: column;
    padding: var(--space-8) var(--space-4);
    text-align: center;
  }

  b {
    display: block;
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
  }
</style>
