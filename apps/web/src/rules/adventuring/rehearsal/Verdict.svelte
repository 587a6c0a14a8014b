<script lang="ts">
  import { counted, type RehearsalReport } from '@dodeca/protocol';
  import { marginOf, percent, verdictOf } from './reading.ts';

  const { report }: { report: RehearsalReport } = $props();

  const { runs, wins } = $derived(report);
  const { title, text, tone } = $derived(verdictOf(report));
  const { low, high } = $derived(marginOf(wins.party, runs));
  const parts = $derived(
    [
      { name: 'Party', count: wins.party, color: 'var(--ally)' },
      { name: 'Undecided', count: runs - wins.party - wins.foes, color: 'var(--edge)' },
      { name: 'Monsters', count: wins.foes, color: 'var(--foe)' },
    ].filter(({ name, count }) => count > 0 || name !== 'Undecided'),
  );
</script>

<section aria-label="Chance to win">
  <div class="words" role="status">
    <p class="chance"><b class="display">{percent(wins.party / runs)}</b> to win</p>
    <div>
      <p class="display title" style:color="var(--{tone})">{title}</p>
      <p>{text}</p>
    </div>
  </div>

  <div class="bar" aria-hidden="true">
    {#each parts as { name, count, color } (name)}
      <span style:flex-grow={count} style:background={color}></span>
    {/each}
    <i style:left="{100 * low}%" style:right="{100 * (1 - high)}%"></i>
  </div>
  <ul>
    {#each parts as { name, count, color } (name)}
      <li style:color>{name} <b>{count}</b></li>
    {/each}
  </ul>
  <p class="quiet margin">
    From {counted(runs, 'fight')}. The true chance is very likely between {Math.floor(100 * low)}%
    and
    {Math.ceil(100 * high)}%.
  </p>
</section>

<style>
  section {
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .words {
    display: flex;
    align-items: center;
    gap: var(--space-5);
  }

  .chance {
    flex: none;
    color: var(--text-2);
    text-align: center;
  }

  .chance b {
    display: block;
    color: var(--text);
    font-size: var(--text-hero);
  }

  .title {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  .bar {
    position: relative;
    display: flex;
    height: 12px;
    margin: var(--space-4) 0 var(--space-2);
  }

  span:first-of-type {
    border-radius: 3px 0 0 3px;
  }

  span:last-of-type {
    border-radius: 0 3px 3px 0;
  }

  /* The margin, as a whisker over the point where the shares meet. */
  i {
    position: absolute;
    inset-block: -5px;
    border-inline: 2px solid var(--text);
    background: #f4ede133;
  }

  ul {
    display: flex;
    justify-content: space-between;
  }

  .margin {
    margin-top: var(--space-1);
    font-size: var(--text-sm);
  }
</style>
