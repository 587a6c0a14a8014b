<!-- Stands where the track does, between fights. -->
<script lang="ts">
  import Later from '../../ui/Later.svelte';
  import Swords from '@lucide/svelte/icons/swords';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';

  const top = useTabletop();
  const bookmark = useBookmark();

  const foes = $derived(
    top.gm
      ? top.gm.partyFoes === 'in-sight'
      : top.foes.some(({ footing, hidden }) => footing === 'standing' && !hidden),
  );
  const hint = $derived.by(() => {
    if (top.session.past) return 'Between fights';
    if (!top.seat) return 'You are watching. The GM starts the next fight.';
    const fallen = (top.gm ? top.heroes : top.mine).find(
      ({ footing }) => footing !== 'standing' && footing !== 'dead',
    );
    if (fallen && !foes) return `${fallen.name} is down, and needs healing or a rest.`;
    if (!top.gm)
      return top.mine.length > 0 ? 'Explore, and tell the GM what you do.' : 'Choose a hero.';
    if (top.heroes.length === 0) return 'Invite your players, or add heroes under Party.';
    if (foes) return 'Someone is in sight. Talk, or start a fight.';
    return top.gm.partyFoes !== 'none' || bookmark.passage
      ? 'No foe is in sight. The party is free to explore.'
      : 'Place some foes under Monsters.';
  });
</script>

<section class="floating" aria-label="Between fights">
  <header>
    <h2 class="clipped">{top.table.name}</h2>
    <p class="quiet" role="status">{hint}</p>
  </header>
  {#if top.gm}
    <div>
      <Later load={() => import('./UndoButtons.svelte')} props={{ gm: top.gm }} quiet />
      <button
        class={['button', { main: foes && top.heroes.length > 0 }]}
        aria-keyshortcuts="f"
        onclick={() => top.send({ type: 'start-fight' })}
      >
        <Swords size={18} /> Start a fight
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    --control: var(--touch);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    min-height: var(--track-height);
    padding: var(--space-3) var(--space-4) var(--space-3) 22px;
  }

  header {
    flex: 1 1 240px;
    min-width: 0;
  }

  h2 {
    padding-bottom: 3px;
    font-size: var(--text-xl);
  }

  p {
    font-size: var(--text-sm);
  }

  div {
    display: flex;
    gap: 6px;
  }

  @media (max-width: 899px) {
    section {
      min-height: 0;
      padding: calc(var(--space-3) + env(safe-area-inset-top)) var(--space-4) var(--space-3);
      border-radius: 0 0 var(--radius-xl) var(--radius-xl);
    }
  }
</style>
