<script lang="ts">
  import {
    bought,
    bundleOf,
    isListed,
    itemOf,
    kindId,
    labelOf,
    listPrice,
    offerFor,
    type Kind,
  } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../../ui/InPlace.svelte';
  import { kitOf, sendRule } from '../../adventure.ts';
  import { typedNumber } from '../../overrides/override.ts';
  import ListRow from './ListRow.svelte';
  import type { ShopWithId } from './tickets.ts';

  const { kind, shop }: { kind: Kind; shop: ShopWithId } = $props();
  const top = useTabletop();
  const kit = $derived(kitOf(top));

  const item = $derived(kindId(kind));
  const truth = $derived(!isListed(kind) && kind.face ? ` (${kind.name})` : '');
  const name = $derived(labelOf(kit, bought(kit, kind, 1)) + truth);
  const ware = $derived(shop.shelf[item]);
  const half = $derived(offerFor(kit, kind, bundleOf(kit, kind), { ...shop, pays: {} }));

  const typed = (text: string): number | null => (text ? typedNumber(text) : null);

  const stock = (to: { price?: number; left?: number | null } | null): Promise<boolean> =>
    sendRule(top, { type: 'set-ware', shop: shop.id, item, ware: to });
</script>

<ListRow
  {name}
  art={itemOf(kit, kind).art}
  on={ware !== undefined}
  flip={() => stock(ware ? null : {})}
>
  {#if ware}
    <InPlace
      inputmode="numeric"
      name="price:{shop.id}:{item}"
      caption="Price"
      label="{name}, price"
      value={String(ware.price)}
      save={(text: string) => stock({ price: typed(text) ?? listPrice(kit, kind, shop.amended) })}
    />
    <InPlace
      inputmode="numeric"
      name="stock:{shop.id}:{item}"
      caption="In stock"
      label="{name}, in stock"
      placeholder="Any"
      value={String(ware.left ?? '')}
      save={(text: string) => stock({ left: typed(text) })}
    />
  {/if}
  <InPlace
    inputmode="numeric"
    name="buy-back:{shop.id}:{item}"
    caption="Buys at"
    label="{name}, buys at"
    placeholder={String(half)}
    value={String(shop.pays[item] ?? '')}
    save={(text: string) =>
      sendRule(top, { type: 'set-buy-back', shop: shop.id, item, price: typed(text) })}
  />
</ListRow>
