<!-- A tool's choices, over a line on how to use it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint: string; children: Snippet } = $props();
</script>

<div role="toolbar" aria-label={label}>{@render children()}</div>
<p class="quiet">{hint}</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 0;
  }
  div :global(.field) {
    width: auto;
    margin-inline: var(--space-1);
  }
  div :global(input[type='number']) {
    width: 78px;
  }
  div :global(label) {
    display: flex;
    align-items: center;
    padding-left: var(--space-2);
    font-weight: 600;
  }
  p {
    width: 0;
    min-width: 100%;
    padding: 2px var(--space-2) 4px;
    font-size: var(--text-sm);
  }
  @media (max-width: 599px) {
    div {
      flex-wrap: nowrap;
      overflow-x: auto;
    }
    div :global(:is(label, .field)) {
      flex: none;
    }
    div :global(:is(select, .beside-select)) {
      order: -1;
    }
  }
</style>
