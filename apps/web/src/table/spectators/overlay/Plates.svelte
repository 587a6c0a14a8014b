<!-- What an overlay shows. Each part has a dark plate, so that it can be read over any picture. -->
<script lang="ts">
  import { undoneActions } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import type { Session } from '../../../shell/connection/session.svelte.ts';
  import { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../../ui/Avatar.svelte';
  import { faces } from '../../../ui/faces.svelte.ts';
  import HealthBar from '../../creatures/HealthBar.svelte';
  import { turnWords } from '../../turns/words.ts';
  import { shrinkToFit } from '../shrink-to-fit.ts';
  import type { Part } from './parts.ts';
  import RollPlate from './RollPlate.svelte';

  const { session, parts }: { session: Session; parts: Part[] } = $props();

  /** The plates are laid out for this size, and grow with a larger source. */
  const DESIGN = { width: 960, height: 540 };

  const top = untrack(() => new Tabletop(session, {}));
  faces.comeFrom((face) => session.fetch(`faces/${face}`));

  let [width, height] = $state([0, 0]);

  const scale = $derived(Math.max(1, Math.min(width / DESIGN.width, height / DESIGN.height)));
  const latest = $derived.by(() => {
    const { entries } = session.seen.feed;
    const undone = undoneActions(entries);
    return entries.findLast(
      ({ card, action }) =>
        card && (card.rolls.length > 0 || card.damage?.dice.length) && !undone.has(action ?? ''),
    );
  });
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

{#key `${width} ${height}`}
  <main style:zoom={scale} {@attach shrinkToFit}>
    <div class="plates">
      {#if parts.includes('round') && top.fight}
        {const phase = $derived(top.phase(top.fight.phase))}
        {const acting = $derived(top.table.creatures[top.fight.acting?.creature ?? ''])}
        <section class="round" aria-label="The round">
          <h2>Round {top.fight.round}</h2>
          <p class="clipped">
            {#if top.fight.list}
              {turnWords(top, top.fight)}
            {:else}
              {phase?.mark} {phase?.name}{acting ? ` · ${acting.name}` : ''}
            {/if}
          </p>
        </section>
      {/if}
      {#if parts.includes('roll') && latest?.card}
        <div class="roll">
          {#key latest.id}<RollPlate card={latest.card} />{/key}
        </div>
      {/if}
      {#if parts.includes('health')}
        <ul aria-label="The party">
          {#each top.heroes as creature (creature.id)}
            <li>
              <Avatar who={creature} size={34} faded={creature.footing !== 'standing'} />
              <div>
                <span class="display clipped">{creature.name}</span><HealthBar {creature} />
              </div>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  </main>
{/key}

<style>
  main {
    --text-xs: 0.875rem;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
    pointer-events: none;
    user-select: none;
  }

  .plates {
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    align-items: start;
    gap: 6px;
    padding: var(--space-2);
  }

  .round,
  .roll,
  li {
    padding: 6px var(--space-3);
    border: 1px solid var(--edge);
    border-radius: var(--radius-lg);
    background: var(--panel);
  }

  .round {
    max-width: min(100%, 280px);
    background: var(--round-deep);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .roll {
    width: min(100%, 300px);
    margin-left: auto;
  }

  ul,
  li {
    display: flex;
    gap: 6px;
  }

  ul {
    flex: 1 0 100%;
    flex-wrap: wrap;
  }

  /* Alone, it keeps to the bottom edge all the same. */
  .plates:has(> ul:only-child) {
    align-content: end;
  }

  li {
    flex: 1 1 150px;
    align-items: center;
    max-width: 200px;
    padding-left: 6px;
  }

  li div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-base);
  }
</style>
