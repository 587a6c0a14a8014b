<!-- The inside of a tool's dialog: a heading, and what follows it in a column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div>
  <h2>{title}</h2>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-8);
    font-size: var(--text-2xl);
    overflow-wrap: anywhere;
  }
</style>
