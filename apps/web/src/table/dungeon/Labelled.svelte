<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label><span>{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  span {
    color: var(--text-2);
    font-size: var(--text-sm);
  }
</style>
