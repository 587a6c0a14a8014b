<script lang="ts">
  import { counted, type RehearsalReport } from '@dodeca/protocol';
  import { barsOf, percent, roundAt } from './reading.ts';

  const { report }: { report: RehearsalReport } = $props();

  const bars = $derived(barsOf(report.lengths));
  const tallest = $derived(Math.max(...bars.map(({ count }) => count)));
  const from = $derived(roundAt(report.lengths, 0.1));
  const to = $derived(roundAt(report.lengths, 0.9));
</script>

<section aria-label="Rounds">
  <h3>Most fights take {from === to ? '' : `${from} to `}{counted(to, 'round')}</h3>
  <ol>
    {#each bars as { label, count }, index (label)}
      <li>
        <span class={['label', { unseen: label.includes('–') && index % 2 === 1 }]}>
          {label}<span class="unseen"> rounds: {percent(count / report.runs)}</span>
        </span>
        <span class={['bar', { tallest: count === tallest }]} style:--part={count / tallest}></span>
        {#if count / report.runs >= 0.05}
          <span class="quiet" aria-hidden="true">{percent(count / report.runs)}</span>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: flex;
    gap: 3px;
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    min-width: 0;
    margin-bottom: var(--space-5);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .label {
    position: absolute;
    top: calc(100% + 3px);
    color: var(--round-text);
  }

  .bar {
    width: 100%;
    height: calc(var(--part) * 64px);
    border-radius: 4px 4px 0 0;
    background: var(--round);
  }

  .tallest {
    background: var(--round-past);
  }
</style>
