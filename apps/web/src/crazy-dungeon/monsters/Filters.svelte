<script lang="ts">
  import { MONSTER_TYPES, titled } from '@dodeca/crazy-dungeon/public';
  import type { Filter } from './listing.ts';

  let { filter = $bindable(), ranks }: { filter: Filter; ranks: number[] } = $props();
</script>

<div role="search">
  <input
    class="field"
    type="search"
    aria-label="Search the bestiary"
    placeholder="Search"
    bind:value={filter.search}
  />
  <select class="field" aria-label="Filter by type" bind:value={filter.type}>
    <option value="any">Any type</option>
    {#each MONSTER_TYPES.toSorted() as type (type)}
      <option value={type}>{titled(type)}</option>
    {/each}
    <option value="none">No type</option>
    <option value="own">Your own</option>
  </select>
  <select class="field" aria-label="Filter by Challenge Rank" bind:value={filter.rank}>
    <option value="any">Any Rank</option>
    {#each ranks as rank (rank)}
      <option value={rank}>Rank {rank}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 6px;
    margin-top: 6px;
  }

  select {
    padding: 0 var(--space-1) 0 6px;
  }
</style>
