<script lang="ts">
  import type { ItemView } from '@dodeca/crazy-dungeon/public';
  import InPlace from '../sheet/InPlace.svelte';
  import { type Override, typedNumber } from '../override.ts';

  interface Props {
    item: ItemView;
    override: Override;
    close: () => void;
  }

  const { item, override, close }: Props = $props();

  const setCount = (count: number): Promise<boolean> =>
    override({ type: 'set-item', item: item.id, count });

  function remove(): void {
    void setCount(0);
    close();
  }
</script>

<div>
  <b class="clipped">{item.name}</b>
  <span class="quiet">How many</span>
  <InPlace
    label="{item.name}, how many"
    value={String(item.count)}
    save={(text: string) => setCount(typedNumber(text))}
  />
  <button class="button" aria-label="Remove {item.name}" onclick={remove}>Remove</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  b {
    flex: 1;
    width: 0;
  }
</style>
