<script lang="ts">
  import { bundleOf, GROUPS, type Place } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { kitOf, sendRule, worldOf } from '../adventure.ts';

  const { place }: { place: Place } = $props();
  const top = useTabletop();

  const kit = $derived(kitOf(top));
  const lists = $derived([
    {
      group: 'Your own items',
      items: worldOf(top).trade.own.map(({ id, name }) => ({ id, name, pieces: 1 })),
    },
    ...GROUPS.map((group) => ({
      group,
      items: Object.entries(kit.items)
        .filter(([id]) => kit.describe(id).group === group)
        .map(([id, { name }]) => ({ id, name, pieces: bundleOf(kit, id) })),
    })),
  ]);

  let wanted = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const choice = lists.flatMap((list) => list.items).find(({ id }) => id === wanted);
    if (!choice) return;
    wanted = '';
    void sendRule(top, { type: 'put-item', place, item: choice.id, count: choice.pieces });
  }
</script>

<form onsubmit={add}>
  <select class="field" aria-label="Item to add" required bind:value={wanted}>
    <option value="">Choose an item…</option>
    {#each lists.filter(({ items }) => items.length > 0) as list (list.group)}
      <optgroup label={list.group}>
        {#each list.items as { id, name, pieces } (id)}
          <option value={id}>{pieces > 1 ? `${name} × ${pieces}` : name}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <button class="button">Add</button>
</form>

<style>
  form {
    display: flex;
    gap: 6px;
  }
</style>
