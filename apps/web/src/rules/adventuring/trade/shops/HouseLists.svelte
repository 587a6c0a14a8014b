<!-- The GM's house rules for the lists of gear, which the builder and every shop go by. -->
<script lang="ts">
  import { GROUPS, lotName } from '@dodeca/adventuring/public';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../../ui/InPlace.svelte';
  import { kitOf, referenceOf, sendRule, worldOf } from '../../adventure.ts';
  import { typedNumber } from '../../overrides/override.ts';
  import { BLANK_ITEM, ofKind } from '../own-items/item-draft.ts';
  import ListRow from './ListRow.svelte';
  import OwnItemForm from '../own-items/OwnItemForm.svelte';
  import Shelf from '../Shelf.svelte';
  import WareTile from '../WareTile.svelte';

  const top = useTabletop();
  const kit = $derived(kitOf(top));

  /** An item's id, or the kind of a new one. */
  let editing = $state<string | null>(null);

  const added = $derived(worldOf(top).trade.own.filter(({ listed }) => listed));
  const forSale = $derived(Object.entries(kit.items).filter(([, { price }]) => price > 0));
  const blank = $derived({
    ...ofKind(BLANK_ITEM, editing === 'armor' ? 'armor' : 'weapon', referenceOf(top).armsTerms),
    listed: true,
  });

  const amend = (item: string, to: { price?: number | null; hidden?: boolean }): Promise<boolean> =>
    sendRule(top, { type: 'amend-list', item, ...to });
</script>

{#if editing}
  <OwnItemForm subject={editing} {blank} done={() => (editing = null)} />
{:else}
  <header>
    <p class="quiet">
      What new heroes can buy, and every shop can sell. Untick a thing to hide it: those who own it
      keep it.
    </p>
    <button class="button" onclick={() => (editing = 'weapon')}>
      <Plus size={16} /> Add a weapon
    </button>
    <button class="button" onclick={() => (editing = 'armor')}>
      <Plus size={16} /> Add armour
    </button>
  </header>
  {#if added.length > 0}
    <h3>This table’s own</h3>
    <Shelf label="This table’s own">
      {#each added as item (item.id)}
        <WareTile
          kind={item}
          name={item.name}
          price="{item.price} gp"
          note=""
          chosen={false}
          choose={() => (editing = item.id)}
        />
      {/each}
    </Shelf>
  {/if}
  {#each GROUPS as group (group)}
    {const inGroup = $derived(forSale.filter(([id]) => kit.describe(id).group === group))}
    {#if inGroup.length > 0}
      <h3>{group}</h3>
      <ul>
        {#each inGroup as [id, { art, price: usual }] (id)}
          {const name = $derived(lotName(kit, id))}
          {const entry = $derived(worldOf(top).trade.house?.amended[id])}
          <ListRow
            {name}
            {art}
            on={!entry?.hidden}
            flip={() => amend(id, { hidden: !entry?.hidden })}
          >
            <InPlace
              inputmode="numeric"
              name="list-price:{id}"
              caption="Price"
              label="{name}, list price"
              placeholder={String(usual)}
              value={String(entry?.price ?? '')}
              save={(text: string) => amend(id, { price: text ? typedNumber(text) : null })}
            />
          </ListRow>
        {/each}
      </ul>
    {/if}
  {/each}
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  p {
    flex: 1 1 260px;
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>
