<script lang="ts">
  import type { FightView, PhaseId } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Actors from './Actors.svelte';
  import { isPlanning, statusOf } from './status.ts';
  import { walkPhases } from './walk.svelte.ts';

  interface Props {
    fight: FightView;
    /** The phase of the action that the player is choosing. */
    chosen: PhaseId | null;
  }

  const { fight, chosen }: Props = $props();
  const top = useTabletop();
  const walk = walkPhases(top);

  /** Few phases leave room for their names. */
  const roomy = $derived(fight.phases.length <= 4);
  const now = $derived(fight.phases.findIndex(({ id }) => id === walk.at.phase));
</script>

<section aria-label="Round track">
  <header>
    <h2>{isPlanning(fight) ? 'Plan round' : 'Round'} {fight.round}</h2>
    <p class="clipped" role="status">{statusOf(top, fight)}</p>
  </header>
  <ol>
    {#each fight.phases as { id, mark, name }, index (id)}
      <li
        class={{ past: index < now, now: index === now, chosen: id === chosen, edge: !mark }}
        aria-current={index === now ? 'step' : undefined}
        aria-label="{mark} {name}"
      >
        <span class={{ display: mark }}>{mark || name}{mark && roomy ? ` ${name}` : ''}</span>
        {#if mark}<Actors
            {fight}
            actors={top.creatures(fight.actors[id] ?? [])}
            size={18}
            most={2}
          />{/if}
      </li>
    {/each}
  </ol>
  {#if top.gm}<Later
      load={() => import('./RoundControls.svelte')}
      props={{ gm: top.gm, fight }}
      quiet
    />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: calc(var(--space-3) + env(safe-area-inset-top)) var(--space-3) var(--space-2);
    border-radius: 0 0 var(--radius-xl) var(--radius-xl);
    background: linear-gradient(var(--round-deep), var(--round));
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 0 6px;
  }

  h2 {
    flex: none;
    font-size: var(--text-xl);
  }

  p {
    color: var(--round-text);
    font-size: var(--text-sm);
  }

  ol {
    display: flex;
  }

  li {
    display: grid;
    flex: 1;
    grid-template: 28px 20px / minmax(0, 1fr);
    gap: 3px;
    min-width: 0;
  }

  span {
    display: grid;
    place-items: center;
    border-radius: 9px;
    font-size: var(--text-base);
  }

  .edge {
    flex: none;
  }

  .edge span {
    padding: 0 5px;
    font-size: var(--text-xs);
  }

  .past {
    color: var(--round-past);
  }

  .chosen span {
    box-shadow: inset 0 0 0 1.5px var(--gold);
    color: var(--gold);
  }

  .now span {
    background: var(--round-lit);
    box-shadow: 0 0 14px #a070ffaa;
    color: var(--round-ink);
  }

  /* A phone on its side has width to spare, and no height. */
  @media (max-height: 519px) and (min-width: 560px) {
    section {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: var(--space-1) var(--space-2);
      padding: var(--space-1) var(--space-3);
    }

    header {
      display: grid;
      justify-content: stretch;
      gap: 0;
      width: 124px;
      padding: 0;
    }

    h2 {
      font-size: var(--text-lg);
    }

    p {
      font-size: var(--text-xs);
    }

    ol {
      flex: 1 1 230px;
    }

    li {
      grid-template-rows: 24px 18px;
      gap: 2px;
    }
  }
</style>
