<script lang="ts">
  import { titled, type Authored } from '@dodeca/adventuring/public';
  import { useCodex } from './codex.ts';
  import type { Filter } from './listing.ts';

  let { filter = $bindable(), monsters }: { filter: Filter; monsters: Authored[] } = $props();
  const codex = useCodex();

  const types = $derived([...new Set(monsters.flatMap((each) => codex.typesOf(each)))].sort());
  const ranks = $derived(
    [...new Set(monsters.map((each) => codex.rank.of(each)))].sort((a, b) => a - b),
  );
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
    {#each types as type (type)}
      <option value=":{type}">{titled(type)}</option>
    {/each}
    <option value="none">No type</option>
    <option value="own">Your own</option>
  </select>
  <select class="field" aria-label="Filter by {codex.rank.name}" bind:value={filter.rank}>
    <option value="any">Any {codex.rank.short}</option>
    {#each ranks as rank (rank)}
      <option value={rank}>{codex.rank.label(rank)}</option>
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
    padding-left: 6px;
  }
</style>
