<script lang="ts">
  import type { EffectView } from '@dodeca/protocol';
  import Art from '../../ui/Art.svelte';

  const { effects }: { effects: EffectView[] } = $props();
</script>

{#if effects.length > 0}
  <ul aria-label="Effects">
    {#each effects as { id, art, name, left } (id)}
      <li>
        <Art {art} size={18} />
        <b>{name}</b>
        {#if left}<span class="quiet">{left} left</span>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  li {
    padding: var(--space-1) 10px;
    border: 1px solid var(--ink-2);
    border-radius: var(--radius-pill);
    font-size: var(--text-sm);
  }
</style>
