<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  const { count, most, set }: { count: number; most: number; set: (count: number) => void } =
    $props();
</script>

<div role="group" aria-label="How many">
  <button
    class="button bare square"
    aria-label="One fewer"
    onclick={() => set(Math.max(1, count - 1))}
  >
    <Minus size={16} />
  </button>
  <output class="display">{count}</output>
  <button
    class="button bare square"
    aria-label="One more"
    onclick={() => set(Math.min(most, count + 1))}
  >
    <Plus size={16} />
  </button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    width: fit-content;
    border-radius: var(--radius-md);
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  output {
    min-width: 2.5ch;
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
