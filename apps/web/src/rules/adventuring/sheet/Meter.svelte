<!-- Something that runs down, with a pip for each point. Its name explains it at a tap. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    now: number;
    most: number;
    low?: boolean;
    open: boolean;
    toggle: () => void;
    children: Snippet;
  }

  /** Beyond this, a pip for each point would be too thin to count. */
  const MOST_PIPS = 30;

  const { name, now, most, low = false, open, toggle, children }: Props = $props();
  const pips = $derived(
    most > MOST_PIPS
      ? [Math.max(0, now / most)]
      : Array.from({ length: most }, (_, index) => Number(index < now)),
  );
</script>

<div class={['meter', { low }]}>
  <div class="head">
    <button aria-expanded={open} onclick={toggle}>{name} <Info size={14} /></button>
    <span class="display">{@render children()}</span>
  </div>
  <div class="bar" aria-hidden="true">
    {#each pips as filled, index (index)}
      <span><i style:width="{filled * 100}%"></i></span>
    {/each}
  </div>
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

  .bar {
    display: flex;
    gap: 2px;
    margin-top: -2px;
  }

  .bar span {
    flex: 1;
    overflow: hidden;
    border-radius: 3px;
    background: var(--paper-line);
  }

  i {
    display: block;
    height: 10px;
    background: var(--ink-good);
    transition: width var(--time-ui);
  }

  .low i {
    background: var(--ink-warn);
  }
</style>
