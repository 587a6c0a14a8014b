<!-- Something that runs down, with a pip for each point. Its name explains it at a tap. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';
  import Pips from './Pips.svelte';

  interface Props {
    name: string;
    now: number;
    most: number;
    low?: boolean;
    open: boolean;
    toggle: () => void;
    children: Snippet;
  }

  const { name, now, most, low = false, open, toggle, children }: Props = $props();
</script>

<div class="meter">
  <div class="head">
    <button aria-expanded={open} onclick={toggle}>{name} <Info size={14} /></button>
    <span class="display">{@render children()}</span>
  </div>
  <Pips {now} {most} {low} />
</div>

<style>
  .head,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }

  .head {
    position: relative;
    height: var(--touch);
  }

  button {
    flex: 1;
    height: 100%;
    padding-right: 6px;
    font-weight: 700;
  }

  button :global(svg) {
    color: var(--ink-2);
  }

  /* The number can be tapped too, unless it is one to type over. */
  button::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .head :global(input) {
    position: relative;
  }

  .display {
    font-size: var(--text-xl);
  }
</style>
