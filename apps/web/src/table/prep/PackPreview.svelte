<script lang="ts">
  import { newId } from '@dodeca/client';
  import {
    counted,
    inWords,
    type OfferedThing,
    type PrepChoices,
    type PrepPreview,
  } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Warning from '../../ui/Warning.svelte';
  import Foot from './Foot.svelte';
  import ThingTree from './ThingTree.svelte';
  import { tallied } from './tree.ts';

  interface Props {
    preview: PrepPreview;
    problem: string;
    back: () => void;
    take: (taking: PrepChoices & { id: string }) => unknown;
  }

  const { preview, problem, back, take }: Props = $props();

  const MOST_NAMED = 12;

  /** It names the taking, so that a second try after a lost answer counts once. */
  const id = newId();
  const { name, nouns, things, otherRules, takenBefore } = untrack(() => preview);
  const able = things.filter(({ cannot }) => !cannot);
  const unable = things.filter(({ cannot }) => cannot);
  const clashing = able.filter(({ renamed }) => renamed);

  /** Where one of these clashes, the table's own stands in for it. */
  const out = new SvelteSet(takenBefore ? clashing.map(({ key }) => key) : []);
  const taken = $derived(able.filter(({ key }) => !out.has(key)));
  const neededBy = $derived(
    new Map(taken.flatMap(({ needs, name }) => needs.map((key) => [key, name]))),
  );

  function set(some: OfferedThing[], on: boolean): void {
    for (const { key } of some) out[on ? 'delete' : 'add'](key);
  }

  const keysOf = (clashes: boolean): string[] =>
    able.flatMap(({ key, renamed }) => (out.has(key) && Boolean(renamed) === clashes ? key : []));

  function listed(some: OfferedThing[]): string {
    const rest = some.length > MOST_NAMED ? [`${some.length - MOST_NAMED} more`] : [];
    return inWords([...some.slice(0, MOST_NAMED).map((each) => each.name), ...rest]);
  }
</script>

<h3 class="display">{name}</h3>
{#if takenBefore}<Warning>This table has taken this pack before.</Warning>{/if}
{#if otherRules}
  <Warning>
    It was made for {otherRules}. Its scenes and pages can come{unable.length > 0
      ? ', but not these:'
      : '.'}
    {#each Object.entries(nouns) as [kind, noun] (kind)}
      {const some = unable.filter((each) => each.kind === kind)}
      {#if some.length > 0}<br /><b>{noun}:</b> {listed(some)}.{/if}
    {/each}
  </Warning>
{/if}
{#if clashing.length > 0}
  <div class="clashes" role="group" aria-label="Names that clash">
    <p>
      {counted(clashing.length, 'name')} in it {clashing.length > 1 ? 'are' : 'is'} in use here. Nothing
      of yours is replaced.
    </p>
    <button
      class="button choice"
      aria-pressed={clashing.every(({ key }) => !out.has(key))}
      onclick={() => set(clashing, true)}
    >
      Keep both
    </button>
    <button
      class="button choice"
      aria-pressed={clashing.every(({ key }) => out.has(key))}
      onclick={() => set(clashing, false)}
    >
      Use the table’s own
    </button>
  </div>
{/if}
<ThingTree
  label="In the pack"
  {nouns}
  things={able}
  isOn={({ key }: OfferedThing) => !out.has(key)}
  {set}
  needsLook={({ renamed, notes }: OfferedThing) => Boolean(renamed ?? notes?.length)}
>
  {#snippet more({ key, renamed, notes = [] }: OfferedThing)}
    {#if !out.has(key)}
      {#if renamed}<span class="mind">The name is in use, so it comes as “{renamed}”.</span>{/if}
      {#each notes as note (note)}<span>{note}</span>{/each}
    {:else if renamed}
      <span>The table’s own of this name is used.</span>
    {:else if neededBy.has(key)}
      <span class="mind">“{neededBy.get(key)}” refers to it, and will be without it.</span>
    {/if}
  {/snippet}
</ThingTree>
<Foot
  summary={taken.length > 0
    ? `${tallied(nouns, taken)}. Scenes and pages arrive unseen by players.`
    : 'Nothing is ticked.'}
  {problem}
>
  <button class="button" onclick={back}>Back</button>
  <button
    class="button main"
    disabled={taken.length === 0}
    onclick={() => take({ id, leave: keysOf(false), own: keysOf(true) })}
  >
    {taken.length === able.length ? 'Take it all' : 'Take what is ticked'}
  </button>
</Foot>

<style>
  h3 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  .clashes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  .clashes p {
    flex: 1 1 280px;
  }

  .mind {
    color: var(--warn);
  }
</style>
