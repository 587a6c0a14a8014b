<script lang="ts">
  import type { EffectView } from '@dodeca/protocol';
  import X from '@lucide/svelte/icons/x';
  import Art from '../../../ui/Art.svelte';

  interface Props {
    effects: EffectView[];
    /** For whoever may end one. */
    end?: ((effect: string) => unknown) | null;
  }

  const { effects, end }: Props = $props();
</script>

{#if effects.length > 0}
  <ul aria-label="Effects">
    {#each effects as { id, art, name, left } (id)}
      <li>
        <Art {art} size={18} />
        <b>{name}</b>
        {#if left}<span class="quiet">{left} left</span>{/if}
        {#if end}
          <button aria-label="End {name}" onclick={() => end(id)}>
            <X size={16} />
          </button>
        {/if}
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

  button {
    display: grid;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    margin: calc(-1 * var(--space-1)) -10px calc(-1 * var(--space-1)) -6px;
    border-radius: var(--radius-pill);
  }

  button:hover {
    background: var(--paper-2);
  }
</style>
