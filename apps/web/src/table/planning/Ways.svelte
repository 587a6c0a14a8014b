<!-- The ways of doing one thing, where there is more than one. -->
<script lang="ts">
  import type { ActionOption } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { Family } from './families.ts';

  interface Props {
    family: Family;
    chosen: string;
    onpick: (way: ActionOption) => void;
  }

  const { family, chosen, onpick }: Props = $props();
  const top = useTabletop();
</script>

{#if family.ways.length > 1}
  <div role="group" aria-label="Ways to use {family.name}">
    {#each family.ways as way (way.id)}
      {const { id, name, variant, barred } = $derived(way)}
      <button
        class="choice"
        aria-pressed={id === chosen}
        disabled={barred !== null && !top.gm}
        onclick={() => onpick(way)}
      >
        {variant?.label ?? name}
        {#if barred}<small>{barred}</small>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    flex: 1 1 auto;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-md);
    font-weight: 700;
    text-align: center;
  }

  small {
    display: block;
    color: var(--warn);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
