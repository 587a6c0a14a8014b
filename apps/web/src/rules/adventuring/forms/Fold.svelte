<!-- A part of a form that folds to its name and what it says. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    summary: string;
    open: boolean;
    /** Something in it is wrong. It then opens, and stays open once that is put right. */
    faulty: boolean;
    remove?: () => void;
    children: Snippet;
  }

  let { name, summary, open = $bindable(), faulty, remove, children }: Props = $props();

  $effect.pre(() => {
    if (faulty && !open) open = true;
  });
</script>

<div class="fold" role="group" aria-label={name}>
  <div class="head">
    <button type="button" class="name" aria-expanded={open} onclick={() => (open = !open)}>
      {#if open}<ChevronDown size={16} />{:else}<ChevronRight size={16} />{/if}
      <span>
        <b>{name}</b>
        {#if !open}<span class="quiet">{summary}</span>{/if}
      </span>
    </button>
    {#if remove}
      <button type="button" class="button bare square" aria-label="Remove {name}" onclick={remove}>
        <X size={16} />
      </button>
    {/if}
  </div>
  {#if open}<div class="body">{@render children()}</div>{/if}
</div>

<style>
  .fold {
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .head {
    display: flex;
    align-items: start;
  }

  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-2);
    overflow-wrap: anywhere;
  }

  .quiet {
    font-size: var(--text-sm);
  }

  .body {
    padding: 0 var(--space-2) var(--space-2);
  }
</style>
