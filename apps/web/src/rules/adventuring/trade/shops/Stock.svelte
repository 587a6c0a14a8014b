<!-- The GM's side of a shop. -->
<script lang="ts">
  import { FIRST_SHOP, GROUPS, kindId, type TradeCommandOf } from '@dodeca/adventuring/public';
  import { counted } from '@dodeca/protocol';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../../ui/InPlace.svelte';
  import { notices } from '../../../../ui/notices.svelte.ts';
  import Switch from '../../../../ui/Switch.svelte';
  import { kitOf, sendRule, worldOf } from '../../adventure.ts';
  import KeeperField from './KeeperField.svelte';
  import StockRow from './StockRow.svelte';
  import type { ShopWithId } from './tickets.ts';

  const { shop }: { shop: ShopWithId } = $props();
  const top = useTabletop();

  const kit = $derived(kitOf(top));
  const kinds = $derived([
    ...Object.keys(kit.items).filter((id) => !shop.amended?.[id]?.hidden),
    ...worldOf(top).trade.own,
  ]);

  const set = (to: Omit<TradeCommandOf<'set-shop'>, 'type'>): Promise<boolean> =>
    sendRule(top, { type: 'set-shop', shop: shop.id, ...to });
  const stock = (to: 'everything' | 'nothing'): Promise<boolean> =>
    sendRule(top, { type: 'stock-shop', shop: shop.id, with: to });

  async function remove(): Promise<void> {
    const { id, name } = shop;
    if (!(await sendRule(top, { type: 'remove-shop', shop: id }))) return;
    // Someone else's action may have come in behind it.
    const { action, label } = top.gm?.undo ?? {};
    if (!action || label !== `Delete ${name}`) return;
    const take = (): void => void top.send({ type: 'undo', action });
    notices.show({ text: `${name} is deleted.`, tone: 'plain', offer: { label: 'Undo', take } });
  }
</script>

<div class="door">
  <InPlace
    required
    name="shop-name:{shop.id}"
    caption="The shop’s name"
    value={shop.name}
    save={(name: string) => set({ name })}
  />
  <KeeperField keeper={shop.keeper} choose={(keeper: string | null) => set({ keeper })} />
  <div class="switch">
    <Switch label="Open to the party" on={shop.open} flip={() => set({ open: !shop.open })} />
  </div>
</div>
<div class="all">
  <span class="quiet">{counted(shop.kinds.length, 'thing')} on sale</span>
  <button class="button" onclick={() => stock('everything')}> Stock everything </button>
  <button class="button" onclick={() => stock('nothing')}> Clear the shelves </button>
  {#if shop.id !== FIRST_SHOP}
    <button class="button" onclick={remove}>Delete the shop</button>
  {/if}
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

  .door > :global(.place) {
    flex-basis: 200px;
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
