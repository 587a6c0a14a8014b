<script lang="ts">
  import { campOf, type RehearsalReport } from '@dodeca/protocol';
  import Avatar from '../../../ui/Avatar.svelte';
  import { percent } from './reading.ts';

  const { report }: { report: RehearsalReport } = $props();

  const SIDES = [
    { side: 'party', name: 'The party', color: 'var(--ally)' },
    { side: 'foes', name: 'The monsters', color: 'var(--foe)' },
  ];
  const likeliestFirst = $derived(report.creatures.toSorted((a, b) => b.downs - a.downs));
</script>

<section aria-label="Who falls">
  <h3>Who ends up down</h3>
  <div class="sides">
    {#each SIDES as { side, name, color } (side)}
      <ul aria-label={name} style:--side={color}>
        {#each likeliestFirst.filter((each) => campOf(each) === side) as who (who.id)}
          {const lost = $derived(Math.round(who.meanHpLost))}
          <li>
            <Avatar {who} hidden={who.hidden} />
            <div>
              <p>
                <b class="clipped">{who.name}</b>
                <span class="quiet">{lost < 0 ? `gains ${-lost}` : `loses ${lost}`} HP</span>
                <b class="share">{percent(who.downs / report.runs)}</b>
              </p>
              <span class="bar" style:--share="{(100 * who.downs) / report.runs}%"></span>
            </div>
          </li>
        {/each}
      </ul>
    {/each}
  </div>
</section>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: var(--space-4) var(--space-6);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding: 2px 0;
  }

  p {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  p span {
    flex: none;
    font-size: var(--text-xs);
  }

  .share {
    margin-left: auto;
  }

  .bar {
    display: block;
    height: 5px;
    margin-top: 2px;
    border-radius: var(--radius-pill);
    background: linear-gradient(to right, var(--side) var(--share), var(--hover) 0);
  }
</style>
