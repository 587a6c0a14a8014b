<script lang="ts">
  import type { Aptitudes, ScoreView } from '@dodeca/crazy-dungeon/public';
  import Dices from '@lucide/svelte/icons/dices';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Figure from '../../adventuring/sheet/Figure.svelte';
  import ScoreButton from '../../adventuring/sheet/ScoreButton.svelte';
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
        <ScoreButton whole={!override} onclick={() => rolling.roll({ score: id })}>
          <span class="unseen">Roll</span>
          {name}
          <small>{rolling.odds(aptitudes, { score: id })}</small>
          {#if override && rolling.tn === null}<Dices size={16} />{/if}
        </ScoreButton>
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

  li {
    display: grid;
    place-items: center;
    position: relative;
    gap: 3px;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  small {
    color: var(--ink-good);
  }
</style>
