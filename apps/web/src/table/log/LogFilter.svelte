<script lang="ts">
  import type { FeedFilter, Side } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  let { only = $bindable() }: { only: FeedFilter | undefined } = $props();
  const top = useTabletop();

  const CREATURE = 'creature:';
  const { compare } = new Intl.Collator('en', { numeric: true });

  const namesOn = (side: Side): string[] =>
    Object.values(top.table.creatures).flatMap((each) => (each.side === side ? each.name : []));

  // By name and never by id, which would lead from a creature to its alias.
  const chosen = $derived(typeof only === 'object' ? [only.creature] : []);
  const party = $derived(namesOn('party'));
  const groups = $derived({
    Party: party,
    Others: [...namesOn('foes'), ...chosen].filter((name) => !party.includes(name)),
  });

  const valueOf = (): string =>
    typeof only === 'object' ? CREATURE + only.creature : (only ?? '');

  function choose(value: string): void {
    if (value.startsWith(CREATURE)) only = { creature: value.slice(CREATURE.length) };
    else only = value === 'talk' || value === 'rolls' ? value : undefined;
  }
</script>

<select class={['field', { on: only }]} aria-label="Filter the log" bind:value={valueOf, choose}>
  <option value="">Show all</option>
  <option value="talk">Only talk</option>
  <option value="rolls">Only rolls</option>
  {#each Object.entries(groups) as [label, names] (label)}
    {#if names.length > 0}
      <optgroup {label}>
        {#each [...new Set(names)].sort(compare) as name (name)}
          <option value={CREATURE + name}>Only {name}</option>
        {/each}
      </optgroup>
    {/if}
  {/each}
</select>

<style>
  select {
    padding: 0 var(--space-1);
    text-overflow: ellipsis;
  }

  .on {
    border-color: var(--gold);
    background: var(--gold-wash);
    color: var(--gold);
    font-weight: 700;
  }
</style>
