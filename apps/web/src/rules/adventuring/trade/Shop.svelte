<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { worldOf } from '../adventure.ts';
  import Counter from './Counter.svelte';
  import HouseLists from './HouseLists.svelte';
  import OwnItems from './OwnItems.svelte';
  import Stock from './Stock.svelte';

  const SIDES = ['Stock', 'Counter', 'Your own items', 'House lists'] as const;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { shop } = $derived(worldOf(top).trade);

  let side = $state<(typeof SIDES)[number]>(
    worldOf(top).trade.shop?.open && top.mine.length > 0 ? 'Counter' : 'Stock',
  );
</script>

{#if shop}
  <Page title={shop.name}>
    {#if top.gm}<Tabs label="Shop" names={SIDES} bind:open={side} />{/if}
    {#if !top.gm || side === 'Counter'}
      <Counter {shop} />
      <button class="button outline" onclick={close}>Leave the shop</button>
    {:else if side === 'Stock'}
      <Stock {shop} />
    {:else if side === 'House lists'}
      <HouseLists {shop} />
    {:else}
      <OwnItems />
    {/if}
  </Page>
{/if}
