<script lang="ts">
  import type { Aptitudes, ScoreView } from '@dodeca/crazy-dungeon/public';
  import Dices from '@lucide/svelte/icons/dices';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Figure from '../../adventuring/sheet/Figure.svelte';
  import ScoreDie from '../../adventuring/sheet/ScoreDie.svelte';
  import type { Checking } from '../checks/checking.ts';

  interface Props {
    scores: ScoreView[];
    override: Override | null;
    /** For whoever may roll them. */
    rolls?: { rolling: Checking; aptitudes: Aptitudes } | null;
  }

  const { scores, override, rolls = null }: Props = $props();
</script>

<ul>
  {#each scores as { id, name, value } (id)}
    <li>
      <ScoreDie><Figure number={id} label={name} {value} {override} /></ScoreDie>
      {#if rolls}
        {const { rolling, aptitudes } = $derived(rolls)}
        <!-- The GM types over the die, so only a player's die is part of the button. -->
        <button class={{ whole: !override }} onclick={() => rolling.roll({ score: id })}>
          <span class="unseen">Roll</span>
          {name}
          <small>{rolling.odds(aptitudes, { score: id })}</small>
          {#if override && rolling.tn === null}<Dices size={16} />{/if}
        </button>
      {:else}
        <span>{name}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  li,
  button {
    display: grid;
    place-items: center;
  }

  li {
    position: relative;
    gap: 3px;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  button:not(.whole) {
    width: 100%;
    min-height: var(--touch);
    padding: 3px 0;
    border-radius: var(--radius-md);
    background: var(--paper-2);
  }

  .whole::after {
    position: absolute;
    inset: -4px 0;
    border-radius: var(--radius-md);
    content: '';
  }

  button:not(.whole):hover,
  .whole:hover::after {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }

  small {
    color: var(--ink-good);
    font-size: var(--text-xs);
  }
</style>
