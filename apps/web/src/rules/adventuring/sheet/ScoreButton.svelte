<!-- Rolls a score. The GM types over the figure beside it, so only for others is the `whole` tile the button. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { whole, children, ...attributes }: HTMLButtonAttributes & { whole: boolean } = $props();
</script>

<button class={{ whole }} {...attributes}>{@render children?.()}</button>

<style>
  button {
    display: grid;
    place-items: center;
  }

  button:not(.whole) {
    width: 100%;
    min-height: var(--touch);
    border-radius: var(--radius-md);
    background: var(--paper-2);
  }

  .whole::after {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-md);
    content: '';
  }

  button:not(.whole):hover,
  .whole:hover::after {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }
</style>
