<!-- The GM's side of a shop. -->
<script lang="ts">
  import { GROUPS, kindId, type ShopView } from '@dodeca/adventuring/public';
  import { counted } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { kitOf, sendRule, worldOf } from '../adventure.ts';
  import StockRow from './StockRow.svelte';

  const { shop }: { shop: ShopView } = $props();
  const top = useTabletop();

  const kit = $derived(kitOf(top));
  const kinds = $derived([
    ...Object.keys(kit.items).filter((id) => !shop.amended?.[id]?.hidden),
    ...worldOf(top).trade.own,
  ]);
</script>

<div class="door">
  <InPlace
    required
    name="shop-name"
    caption="The shop’s name"
    value={shop.name}
    save={(name: string) => sendRule(top, { type: 'set-shop', name })}
  />
  <div class="switch">
    <Switch
      label="Open to the party"
      on={shop.open}
      flip={() => sendRule(top, { type: 'set-shop', open: !shop.open })}
    />
  </div>
</div>
<div class="all">
  <span class="quiet">{counted(shop.kinds.length, 'thing')} on sale</span>
  <button class="button" onclick={() => sendRule(top, { type: 'stock-shop', with: 'everything' })}>
    Stock everything
  </button>
  <button class="button" onclick={() => sendRule(top, { type: 'stock-shop', with: 'nothing' })}>
    Clear the shelves
  </button>
</div>
{#each GROUPS as group (group)}
  {const inGroup = $derived(kinds.filter((kind) => kit.describe(kind).group === group))}
  {#if inGroup.length > 0}
    <h3>{group}</h3>
    <ul>
      {#each inGroup as kind (kindId(kind))}<StockRow {kind} {shop} />{/each}
    </ul>
  {/if}
{/each}

<style>
  .door,
  .all {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-6);
  }

  .door > :global(label) {
    flex-basis: 240px;
  }

  .switch {
    flex: 0 1 200px;
  }

  .all {
    align-items: center;
    column-gap: 6px;
  }

  .all span {
    flex: 1 0 200px;
  }

  h3 {
    font-size: var(--text-lg);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
