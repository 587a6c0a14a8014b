<!-- Something seldom needed, folded away under its name. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();

  let content: HTMLElement;
</script>

<details
  ontoggle={({ currentTarget }) =>
    currentTarget.open && content.scrollIntoView({ block: 'nearest' })}
>
  <summary>{title} <ChevronDown size={18} /></summary>
  <div bind:this={content}>{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--paper-line);
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--touch);
    border-radius: var(--radius-sm);
    color: var(--ink-2);
    font-weight: 600;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    rotate: 180deg;
  }

  div {
    display: grid;
    gap: 10px;
    padding-bottom: var(--space-4);
  }
</style>
