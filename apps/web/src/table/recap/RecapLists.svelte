<script lang="ts">
  import { type Chapter, counted, type Line, type Recap, strong } from '@dodeca/protocol';
  import Play from '@lucide/svelte/icons/play';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Sentence from '../log/Sentence.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import LuckRow from './LuckRow.svelte';

  const { recap, empty }: { recap: Recap; empty: string } = $props();
  const { session } = useTabletop();
  const rolls = useRuleSet().ruleless
    ? 'rolls from a sheet'
    : 'attacks, defences, checks and saves';

  const lists = $derived(
    [
      {
        title: 'Fights',
        rows: recap.fights.map((fight) => ({ moment: fight.moment, line: fightLine(fight) })),
      },
      { title: 'Falls', rows: recap.falls },
      { title: 'Loot', rows: recap.loot },
      { title: 'Ranks and levels', rows: recap.ranks },
    ].filter(({ rows }) => rows.length > 0),
  );

  function fightLine({ foes, scene, rounds, outcome }: Chapter): Line {
    const length =
      rounds.length > 0 ? `after ${counted(rounds.length, 'round')}` : 'before any turn';
    const end =
      outcome === 'going on' ? `in round ${rounds.at(-1)?.round ?? 1}` : `${outcome} ${length}`;
    return [strong(foes || 'A fight'), `${scene ? ` · ${scene}` : ''} · ${end}`];
  }
</script>

{#each lists as { title, rows } (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul>
      {#each rows as { moment, line }, index (index)}
        <li>
          <button
            class="choice quiet"
            title="See it in the replay"
            onclick={() => session.doors.lookBack(moment)}
          >
            <Sentence {line} />
            <Play size={14} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/each}
{#if recap.luck.length > 0}
  <section aria-label="Luck">
    <h3>Luck</h3>
    <ul>
      {#each recap.luck as luck (luck.name)}<LuckRow {luck} />{/each}
    </ul>
    <small class="quiet">
      The faces of each player’s {rolls}, against the exact odds of those dice.
    </small>
  </section>
{:else if lists.length === 0}
  <p class="quiet">{empty}</p>
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  h3 {
    margin: var(--space-2) 0 var(--space-1);
    font-size: var(--text-lg);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--touch);
    padding: 6px var(--space-3);
    border-radius: var(--radius-md);
  }
</style>
