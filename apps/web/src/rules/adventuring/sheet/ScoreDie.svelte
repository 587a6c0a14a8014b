<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { referenceOf } from '../adventure.ts';

  const { children }: { children: Snippet } = $props();
  const { die } = referenceOf(useTabletop());
</script>

<span class="display">
  <svg viewBox="-20 -20 40 40" aria-hidden="true">
    {#if die === 6}
      <rect class="rim" x="-16" y="-16" width="32" height="32" rx="6" />
      <rect class="face" x="-12.5" y="-12.5" width="25" height="25" rx="3.5" />
    {:else}<path
        class="rim"
        d="M0-19 11.2-15.4 18.1-5.9V5.9L11.2 15.4 0 19-11.2 15.4-18.1 5.9V-5.9L-11.2-15.4Z"
      />
      <path class="face" d="M0-13 12.4-4 7.6 10.5H-7.6L-12.4-4Z" />
      <path d="M0-13V-19M12.4-4 18.1-5.9M7.6 10.5 11.2 15.4M-7.6 10.5-11.2 15.4M-12.4-4-18.1-5.9" />
    {/if}
  </svg>
  <span>{@render children()}</span>
</span>

<style>
  .display {
    display: grid;
    grid-template: 60px / 60px;
    place-items: center;
    font-size: var(--text-xl);
  }

  .display > * {
    grid-area: 1 / 1;
  }

  svg {
    stroke: var(--ink);
    stroke-width: 0.8;
    stroke-linejoin: round;
  }

  .rim {
    fill: var(--paper-2);
  }

  .face {
    fill: #fffaf0;
  }
</style>
