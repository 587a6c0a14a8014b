<script lang="ts">
  import { ITEM_CHOICES, type ItemView } from '@dodeca/crazy-dungeon/public';
  import type { Override } from '../override.ts';

  const { items, override }: { items: ItemView[]; override: Override } = $props();

  let wanted = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const choice = ITEM_CHOICES.flatMap((list) => list.items).find(({ id }) => id === wanted);
    if (!choice) return;
    const held = items.find(({ id }) => id === choice.id)?.count ?? 0;
    wanted = '';
    void override({ type: 'set-item', item: choice.id, count: held + choice.pieces });
  }
</script>

<form onsubmit={add}>
  <select class="field" aria-label="Item to add" required bind:value={wanted}>
    <option value="">Choose an item…</option>
    {#each ITEM_CHOICES as list (list.group)}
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
