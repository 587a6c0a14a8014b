<script lang="ts">
  import {
    bought,
    bundleOf,
    itemOf,
    kindId,
    labelOf,
    offerFor,
    type Kind,
    type ShopView,
  } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { kitOf, sendRule } from '../adventure.ts';
  import { typedNumber } from '../overrides/override.ts';

  const { kind, shop }: { kind: Kind; shop: ShopView } = $props();
  const top = useTabletop();
  const kit = $derived(kitOf(top));

  const item = $derived(kindId(kind));
  const name = $derived(labelOf(kit, bought(kit, kind, 1)));
  const ware = $derived(shop.shelf[item]);
  const half = $derived(offerFor(kit, kind, bundleOf(kit, kind), { shelf: shop.shelf, pays: {} }));

  const typed = (text: string): number | null => (text ? typedNumber(text) : null);

  const stock = (to: { price?: number; left?: number | null } | null): Promise<boolean> =>
    sendRule(top, { type: 'set-ware', item, ware: to });
</script>

<li>
  <button role="checkbox" aria-checked={ware !== undefined} onclick={() => stock(ware ? null : {})}>
    <Tick on={ware !== undefined} />
    <Art art={itemOf(kit, kind).art} size={28} />
    <b class="clipped">{name}</b>
  </button>
  <div>
    {#if ware}
      <InPlace
        inputmode="numeric"
        name="price:{item}"
        caption="Price"
        label="{name}, price"
        value={String(ware.price)}
        save={(text: string) => stock({ price: typed(text) ?? itemOf(kit, kind).price })}
      />
      <InPlace
        inputmode="numeric"
        name="stock:{item}"
        caption="In stock"
        label="{name}, in stock"
        placeholder="Any"
        value={String(ware.left ?? '')}
        save={(text: string) => stock({ left: typed(text) })}
      />
    {/if}
    <InPlace
      inputmode="numeric"
      name="buy-back:{item}"
      caption="Buys at"
      label="{name}, buys at"
      placeholder={String(half)}
      value={String(shop.pays[item] ?? '')}
      save={(text: string) => sendRule(top, { type: 'set-buy-back', item, price: typed(text) })}
    />
  </div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    column-gap: var(--space-2);
    padding: var(--space-1) 0 var(--space-2);
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    flex: 1 1 200px;
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: var(--touch);
  }

  [aria-checked='false'] {
    color: var(--text-3);
  }

  div {
    display: flex;
    gap: 6px;
  }
</style>
