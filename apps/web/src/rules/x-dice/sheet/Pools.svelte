<script lang="ts">
  import type { PoolView } from '@dodeca/x-dice/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Figure from '../../adventuring/sheet/Figure.svelte';
  import ScoreDie from '../../adventuring/sheet/ScoreDie.svelte';

  const { pools, override }: { pools: PoolView[]; override: Override | null } = $props();
</script>

<ul aria-label="Dice pools">
  {#each pools as { id, name, dice, from } (id)}
    <li>
      <ScoreDie><Figure number={id} label={name} value={dice} {override} /></ScoreDie>
      <b>{name}</b>
      <small class="quiet"><Explained text={from} /></small>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  li {
    display: grid;
    align-content: start;
    justify-items: center;
    font-size: var(--text-sm);
  }
</style>
