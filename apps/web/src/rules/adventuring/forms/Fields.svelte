<!-- Labelled fields side by side, which wrap where there is no room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }

  div > :global(*) {
    flex: 1 1 130px;
  }

  div :global(label) {
    display: grid;
    gap: var(--space-1);
    color: var(--text-2);
    font-size: var(--text-sm);
  }

  div :global(label[for]) {
    margin-bottom: var(--space-1);
  }

  div :global(.field) {
    color: var(--text);
    font-size: var(--text-base);
  }
</style>
