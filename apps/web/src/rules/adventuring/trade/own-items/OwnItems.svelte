<script lang="ts">
  import { inHalves } from '@dodeca/adventuring/public';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import DraftList from '../../../../ui/DraftList.svelte';
  import { kitOf, worldOf } from '../../adventure.ts';
  import OwnItemForm from './OwnItemForm.svelte';
  import Shelf from '../Shelf.svelte';
  import WareTile from '../WareTile.svelte';

  const top = useTabletop();

  /** An item's id, or `new`. */
  let editing = $state<string | null>(null);
</script>

{#if editing}
  <OwnItemForm subject={editing} done={() => (editing = null)} />
{:else}
  <header>
    <p class="quiet">
      Weapons, armour, wands, potions, treasure. Players learn of one when you stock it, or put it
      in a pile or a pack.
    </p>
    <button class="button main" onclick={() => (editing = 'new')}>
      <Plus size={16} /> New item
    </button>
  </header>
  <DraftList
    kind="item"
    titleOf={({ name }: { name: string }) => name}
    open={(subject: string) => (editing = subject)}
  />
  <Shelf label="Your own items">
    {#each worldOf(top).trade.own as item (item.id)}
      <WareTile
        kind={item}
        name={item.name}
        price="{item.price} gp"
        note={kitOf(top).scales ? `Load ${inHalves(item.load)}` : ''}
        art={item.art}
        badge={[item.face && 'Unidentified', item.cursed && 'Cursed', item.listed && 'In the lists']
          .filter(Boolean)
          .join(', ')}
        chosen={false}
        choose={() => (editing = item.id)}
      />
    {/each}
  </Shelf>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }
</style>
