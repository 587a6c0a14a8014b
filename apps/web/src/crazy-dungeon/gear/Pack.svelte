<script lang="ts">
  import type { ItemView, PackView } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Art from '../../ui/Art.svelte';
  import Rule from '../../ui/Rule.svelte';
  import AddItem from './AddItem.svelte';
  import ItemCount from './ItemCount.svelte';
  import type { Override } from '../override.ts';

  const { pack, override }: { creature: CreatureView; pack: PackView; override: Override | null } =
    $props();

  let picked = $state.raw<ItemView | null>(null);
  // The count stays open if the last piece is spent while the GM is typing in it.
  const open = $derived(
    picked && (pack.items.find(({ id }) => id === picked?.id) ?? { ...picked, count: 0 }),
  );
</script>

{#snippet contents({ art, label }: ItemView)}
  <Art {art} size={26} />
  {label}
{/snippet}

<section>
  <Rule title="Pack" note="Load {pack.load} · {pack.gold} gp" />
  <ul>
    {#each pack.items as item (item.id)}
      <li style:flex-grow={item.load * 2}>
        {#if override}
          <button
            class="tile"
            aria-expanded={item.id === picked?.id}
            onclick={() => (picked = item.id === picked?.id ? null : item)}
          >
            {@render contents(item)}
          </button>
        {:else}
          <span class="tile">{@render contents(item)}</span>
        {/if}
      </li>
    {/each}
    {#if pack.free}
      <li style:flex-grow={pack.free.load * 2}>
        <span class="tile free quiet">{pack.free.label}</span>
      </li>
    {/if}
  </ul>
  {#if pack.warning}<p>{pack.warning}</p>{/if}
  {#if override}
    {#if open}{#key open.id}<ItemCount
          item={open}
          {override}
          close={() => (picked = null)}
        />{/key}{/if}
    <AddItem items={pack.items} {override} />
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin-top: var(--space-1);
  }

  li {
    flex-basis: 0;
  }

  .tile {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 100%;
    min-width: var(--touch);
    height: 58px;
    padding: 0 7px;
    border-radius: var(--radius-md);
    background: var(--paper-2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  button:hover,
  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }

  .free {
    border: 1px dashed var(--ink-2);
    background: none;
  }

  p {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
