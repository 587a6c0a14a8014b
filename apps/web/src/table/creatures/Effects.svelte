<script lang="ts">
  import type { EffectView } from '@dodeca/protocol';
  import Art from '../../ui/Art.svelte';

  const { effects }: { effects: EffectView[] } = $props();
</script>

{#each effects as { id, name, art, left } (id)}
  <small>
    <Art {art} size={14} /> <span class="clipped">{name}{left ? `, ${left}` : ''}</span>
  </small>
{/each}

<style>
  small {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--warn);
    font-size: var(--text-xs);
  }
</style>
