<!-- What goes on between fights, and the GM's way to the next. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';

  /** Shown beside the table's name. */
  const { children }: { children?: Snippet } = $props();
  const top = useTabletop();
  const bookmark = useBookmark();
  const { ruleless } = useRuleSet();

  const foes = $derived(
    top.gm
      ? top.gm.partyFoes === 'in-sight'
      : top.foes.some(({ footing, hidden }) => footing === 'standing' && !hidden),
  );
  const hint = $derived.by(() => {
    if (top.session.past || top.table.paused) return 'Between fights';
    if (!top.seat) return 'You are watching. The GM starts the next fight.';
    const fallen = (top.gm ? top.heroes : top.mine).find(
      ({ footing }) => footing !== 'standing' && footing !== 'dead',
    );
    if (fallen && !foes)
      return `${fallen.name} is down, and needs healing${ruleless ? '' : ' or a rest'}.`;
    if (!top.gm && top.mine.length > 0) return 'Explore, and tell the GM what you do.';
    if (!top.gm)
      return top.own.length + top.groups.length > 0 ? 'Watch, for now.' : 'Choose a hero.';
    if (top.allHeroes.length === 0) return 'Invite your players, or add heroes under Party.';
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
  {@render children?.()}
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
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 0;
    padding: 6px 6px 6px var(--space-3);
  }

  header {
    flex: 1 1 150px;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-lg);
    line-height: 1.25;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  div {
    display: flex;
    flex: 1 0 250px;
    gap: 6px;
    max-width: 440px;
    margin-left: -6px;
  }

  div > button:last-child {
    flex: 1;
  }

  @media (max-width: 899px), (max-height: 519px) {
    section {
      padding: calc(var(--space-2) + env(safe-area-inset-top)) var(--space-3) var(--space-2) 18px;
      border-radius: 0 0 var(--radius-xl) var(--radius-xl);
    }
  }
</style>
