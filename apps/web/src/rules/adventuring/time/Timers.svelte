<!-- What the clock is running on, and what would be left of each after a span. -->
<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import { worldOf } from '../adventure.ts';
  import { runningTimers, spanText } from './timers.ts';

  const { span }: { span: number } = $props();
  const top = useTabletop();
</script>

<ul aria-label="Running out">
  {#each runningTimers(top) as { id, art, name, where, until, outcome = 'runs out' } (id)}
    {const left = $derived(until - worldOf(top).clock)}
    <li class={{ ending: left <= span }}>
      <Art {art} size={22} />
      <span class="what clipped"><b>{name}</b> <span class="quiet">{where}</span></span>
      <span>
        {spanText(top, left)}
        {#if span === 0}left{:else}→ <b>
            {left <= span ? outcome : spanText(top, left - span)}
          </b>{/if}
      </span>
    </li>
  {:else}
    <li class="quiet">No torch is lit, and nothing else runs by the clock.</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 36px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
  }

  .what {
    flex: 1;
  }

  .ending {
    border: 1px dashed var(--warn);
    color: var(--warn);
  }
</style>
