<!-- The choices of the present step. Gear has so many that its shelves are tabs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ChoiceTile from './ChoiceTile.svelte';
  import { useHeroDraft } from './draft.svelte.ts';

  const { after }: { after?: Snippet<[step: string]> } = $props();
  const draft = useHeroDraft();

  let open = $state(0);

  const shelves = $derived(draft.shop.shelvesOf(draft.step.id, draft.build));
  const tabbed = $derived(draft.step.id === 'gear');
</script>

{#if tabbed}
  <div class="tabs" role="group" aria-label="Kinds of gear">
    {#each shelves as { name }, index (name)}
      <button aria-pressed={index === open} onclick={() => ([open, draft.asked] = [index, null])}>
        {name}
      </button>
    {/each}
  </div>
{/if}

{#each tabbed ? shelves.slice(open, open + 1) : shelves as { name, size, tiles }, index (name)}
  {#if index > 0}<h3>{name}</h3>{/if}
  <ul class={size} aria-label={name}>
    {#each tiles as tile (tile.name)}<ChoiceTile {tile} {size} />{/each}
    {@render after?.(draft.step.id)}
  </ul>
{/each}

<style>
  .tabs {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    gap: var(--space-6);
    margin-bottom: var(--space-2);
    background: var(--night);
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    min-height: var(--touch);
    outline-offset: -2px;
    color: var(--text-2);
    font-size: var(--text-base);
    font-weight: 700;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--text);
  }

  h3 {
    margin: var(--space-4) 0 var(--space-1);
    font-size: var(--text-lg);
  }

  ul {
    --least: min(158px, 48%);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr));
    gap: 10px;
    padding-top: var(--space-1);
  }

  .medium {
    --least: 210px;
  }

  .large {
    --least: max(240px, 40%);
  }
</style>
