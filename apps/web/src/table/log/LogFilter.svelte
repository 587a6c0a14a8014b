<script lang="ts">
  import { type FeedFilter, isOfParty } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  let { only = $bindable() }: { only: FeedFilter | undefined } = $props();
  const top = useTabletop();

  const [CREATURE, GROUP] = ['creature:', 'group:'];
  const { compare } = new Intl.Collator('en', { numeric: true });

  const namesOn = (party: boolean): string[] =>
    Object.values(top.table.creatures).flatMap((each) =>
      isOfParty(each) === party ? each.name : [],
    );

  // By name and never by id, which would lead from a creature to its alias.
  const chosen = $derived(typeof only === 'object' && 'creature' in only ? [only.creature] : []);
  const party = $derived(namesOn(true));
  const sides = $derived({
    Party: party,
    Others: [...namesOn(false), ...chosen].filter((name) => !party.includes(name)),
  });

  // The log keeps the name that a group had at the time.
  const heard = $derived(
    new Set([
      ...top.groups.map(({ name }) => name),
      ...top.session.seen.feed.entries.flatMap(({ group }) => group ?? []),
      ...(typeof only === 'object' && 'group' in only ? [only.group] : []),
    ]),
  );

  function valueOf(): string {
    if (typeof only !== 'object') return only ?? '';
    return 'group' in only ? GROUP + only.group : CREATURE + only.creature;
  }

  function choose(value: string): void {
    if (value.startsWith(CREATURE)) only = { creature: value.slice(CREATURE.length) };
    else if (value.startsWith(GROUP)) only = { group: value.slice(GROUP.length) };
    else only = value === 'talk' || value === 'rolls' ? value : undefined;
  }
</script>

<select class={['field', { on: only }]} aria-label="Filter the log" bind:value={valueOf, choose}>
  <option value="">Show all</option>
  <option value="talk">Only talk</option>
  <option value="rolls">Only rolls</option>
  {#if heard.size > 0}
    <optgroup label="Groups">
      {#each heard as name (name)}<option value={GROUP + name}>Group: {name}</option>{/each}
    </optgroup>
  {/if}
  {#each Object.entries(sides) as [label, names] (label)}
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
