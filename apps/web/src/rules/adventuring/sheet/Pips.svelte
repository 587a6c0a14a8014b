<!-- A bar with a pip for each point. -->
<script lang="ts">
  const { now, most, low }: { now: number; most: number; low: boolean } = $props();

  /** Beyond this, a pip for each point would be too thin to count. */
  const MOST_PIPS = 30;

  const pips = $derived(
    most > MOST_PIPS
      ? [Math.max(0, now / most)]
      : Array.from({ length: most }, (_, index) => Number(index < now)),
  );
</script>

<div class={['bar', { low }]} aria-hidden="true">
  {#each pips as filled, index (index)}
    <span><i style:width="{filled * 100}%"></i></span>
  {/each}
</div>

<style>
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
