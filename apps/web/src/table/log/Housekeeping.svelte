<!-- A run of entries that are no part of the story, folded to the last of them. -->
<script lang="ts">
  import { type FeedEntry, plainText } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  const { run, children }: { run: FeedEntry[]; children: Snippet } = $props();

  let open = $state(false);
</script>

{#if run.length > 1}
  <button aria-expanded={open} onclick={() => (open = !open)}>
    <ChevronDown size={14} />
    {#if open}
      {run.length} entries of housekeeping
    {:else}
      <span class="clipped">{plainText(run.at(-1)?.line ?? [])}</span>
      <b>and {run.length - 1} more</b>
    {/if}
  </button>
{/if}
{#if open || run.length === 1}
  <!-- An undo adds to the run, which must not fold under the button that was pressed. -->
  <div onclickcapture={() => (open = true)}>{@render children()}</div>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 24px;
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    color: var(--text-3);
    font-size: var(--text-xs);
  }

  button:hover {
    background: var(--raised);
  }

  [aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }

  b {
    flex: none;
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--touch);
    }
  }
</style>
