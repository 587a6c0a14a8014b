<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Card from '../../../table/log/Card.svelte';
  import type { Rolling } from './rolling.svelte.ts';

  const { rolling }: { rolling: Rolling } = $props();
  const { result } = $derived(rolling);
</script>

<div role="status">
  {#if result?.card}
    <div>
      {#key result.id}<Card card={result.card} fresh />{/key}
      <button aria-label="Put the roll away" onclick={() => rolling.dismiss()}>
        <X size={18} />
      </button>
    </div>
  {/if}
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-2);
    margin: 0 calc(-1 * var(--space-3));
  }

  div > div {
    position: static;
    margin: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--touch);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow-float);
    color: var(--text);
  }

  button {
    display: grid;
    place-items: center;
    border-left: 1px solid var(--line);
    color: var(--text-2);
  }

  div button:focus-visible {
    outline-color: var(--gold);
    outline-offset: -4px;
  }
</style>
