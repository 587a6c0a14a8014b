<!-- For the GM: whether a pile has a trap, and the way to its form. -->
<script lang="ts">
  import type { PileView } from '@dodeca/adventuring/public';
  import Zap from '@lucide/svelte/icons/zap';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Later from '../../../ui/Later.svelte';
  import { sendRule } from '../adventure.ts';

  const { pile }: { pile: PileView } = $props();
  const top = useTabletop();

  let open = $state(false);
  const { trap } = $derived(pile);
</script>

<div>
  <button class="button" aria-expanded={open} onclick={() => (open = !open)}>
    <Zap size={16} />
    <span class="clipped">
      {trap ? `Trap: ${trap.name}, ${trap.spent ? 'spent' : 'armed'}` : 'Set a trap'}
    </span>
  </button>
  {#if trap}
    <button
      class="button bare"
      onclick={() =>
        sendRule(top, { type: 'trap-pile', pile: pile.id, trap: { ...trap, spent: !trap.spent } })}
    >
      {trap.spent ? 'Arm it again' : 'Disarm'}
    </button>
  {/if}
</div>
{#if open}
  <Later
    load={() => import('./PileTrapForm.svelte')}
    props={{ pile, done: () => (open = false) }}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  button {
    max-width: 100%;
  }
</style>
