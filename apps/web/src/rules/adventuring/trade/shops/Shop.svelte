<script lang="ts">
  import { shopIn, shopsOf } from '@dodeca/adventuring/public';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../../table/frame/panels.svelte.ts';
  import PinnedPages from '../../../../table/journal/PinnedPages.svelte';
  import Page from '../../../../ui/Page.svelte';
  import Tabs from '../../../../ui/Tabs.svelte';
  import { worldOf } from '../../adventure.ts';
  import Counter from './Counter.svelte';
  import HouseLists from './HouseLists.svelte';
  import NewShop from './NewShop.svelte';
  import OwnItems from '../own-items/OwnItems.svelte';
  import Stock from './Stock.svelte';

  const SIDES = ['Stock', 'Counter', 'Your own items', 'House lists'] as const;

  const { close }: { close: () => void } = $props();
  const [top, { topic }] = [useTabletop(), usePanels()];

  const trade = $derived(worldOf(top).trade);
  const shops = $derived(shopsOf(trade));

  /** The topic is a shop's id, or that of a creature who is to keep a new one. */
  const newKeeper = top.table.creatures[topic ?? '']?.id;
  const usual = (): string => (shops.find(([, { open }]) => open) ?? shops[0])?.[0] ?? '';

  let id = $state(untrack(() => (!newKeeper && topic) || usual()));
  let adding = $state(newKeeper !== undefined);

  const shop = $derived.by(() => {
    const view = shopIn(trade, id);
    return view && { ...view, id };
  });
  const keeper = $derived(top.table.creatures[shop?.keeper ?? '']);

  let side = $state<(typeof SIDES)[number]>(
    untrack(() => (shop?.open && top.mine.length > 0 ? 'Counter' : 'Stock')),
  );

  // The GM's shop can be deleted under them. A customer is not moved to another counter unasked.
  $effect.pre(() => {
    if (!shop && top.gm) id = usual();
  });

  function added(name: string | null): void {
    adding = false;
    const [made] = shops.find(([, each]) => each.name === name) ?? [];
    if (made) [id, side] = [made, 'Stock'];
  }
</script>

{#if adding}
  <NewShop keeper={newKeeper} done={added} />
{:else}
  <Page title={shop?.name ?? 'The shop is shut'}>
    {#if top.gm ?? keeper ?? shops.some(([other]) => other !== id)}
      <div>
        {#if shops.some(([other]) => other !== id)}
          <select class="field" aria-label="Which shop" bind:value={id}>
            {#if !shop}<option value={id} disabled>Choose another</option>{/if}
            {#each shops as [value, { name, open }] (value)}
              <option {value}>{name}{top.gm && open ? ' (open)' : ''}</option>
            {/each}
          </select>
        {/if}
        {#if keeper}<span class="quiet">Kept by {keeper.name}</span>{/if}
        {#if top.gm}
          <button class="button" onclick={() => (adding = true)}>
            <Plus size={16} /> New shop
          </button>
        {/if}
      </div>
    {/if}
    <PinnedPages thing={{ kind: 'shop', id }} />
    {#if top.gm}<Tabs label="Shop" names={SIDES} bind:open={side} />{/if}
    {#key id}
      {#if !top.gm || side === 'Counter'}
        {#if shop}<Counter {shop} />{/if}
        <button class="button outline" onclick={close}>Leave the shop</button>
      {:else if side === 'House lists'}
        <HouseLists />
      {:else if side === 'Your own items'}
        <OwnItems />
      {:else if shop}
        <Stock {shop} />
      {/if}
    {/key}
  </Page>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }

  select {
    flex: 1 1 160px;
    min-width: 0;
    max-width: 320px;
  }

  div button {
    margin-left: auto;
  }
</style>
