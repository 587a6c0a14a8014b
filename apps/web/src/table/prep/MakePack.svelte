<script lang="ts">
  import { PrepApi } from '@dodeca/client';
  import {
    fileNameOf,
    LIMITS,
    PREP_ENDING,
    type PrepListing,
    type PrepPlan,
    type PrepThing,
  } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { plain } from '../../ui/ranking.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import Foot from './Foot.svelte';
  import ThingTree from './ThingTree.svelte';
  import { tallied } from './tree.ts';

  const { listing }: { listing: PrepListing } = $props();

  const top = useTabletop();
  const api = new PrepApi(top.session);

  const NOTHING: PrepPlan = { along: {}, notes: {} };

  const draft = useDraft('pack', () => ({
    name: '',
    picked: [] as string[],
    left: [] as string[],
  }));
  let search = $state('');
  let plan = $state.raw(NOTHING);
  let problem = $state('');

  const { nouns, things } = $derived(listing);
  const picked = $derived(new Set(draft.value.picked));
  const left = $derived(new Set(draft.value.left));
  const names = $derived(new Map(things.map(({ key, name }) => [key, name])));
  const along = $derived(things.filter(({ key }) => key in plan.along && !picked.has(key)));
  const packed = $derived([
    ...things.filter(({ key }) => picked.has(key)),
    ...along.filter(({ key }) => !left.has(key)),
  ]);

  const wanted = $derived(plain(search.trim()));
  const found = $derived(
    wanted
      ? things.filter(({ name, folder = '' }) => plain(`${folder}/${name}`).includes(wanted))
      : things,
  );

  $effect(() => {
    const picks = { picked: [...picked], left: [...left] };
    let isLatest = true;
    if (picks.picked.length === 0) plan = NOTHING;
    else
      void untrack(() => api.plan(picks)).then((reply) => {
        if (!isLatest) return;
        if (reply.ok) plan = reply.body;
        problem = reply.ok ? '' : reply.reason;
      });
    return () => (isLatest = false);
  });

  function changed(keys: ReadonlySet<string>, some: PrepThing[], on: boolean): string[] {
    const given = new Set(some.map(({ key }) => key));
    return [...[...keys].filter((key) => !given.has(key)), ...(on ? given : [])];
  }

  async function save(): Promise<void> {
    await draft.submit(async (value) => {
      const name = value.name.trim() || top.table.name;
      const [file, contents] = [fileNameOf(name) + PREP_ENDING, tallied(nouns, packed)];
      const reply = await api.make({ ...value, name });
      problem = reply.ok ? '' : reply.reason;
      if (!reply.ok) return false;
      saveFile(file, reply.body);
      notices.show({ text: `${file} holds ${contents}.`, tone: 'plain' });
      return true;
    });
  }
</script>

<Kept {draft} />
<input
  class="field"
  aria-label="Name of the pack"
  placeholder="Name of the pack: {top.table.name}"
  maxlength={LIMITS.tableNameLength}
  bind:value={draft.value.name}
/>
<div class="columns">
  <section>
    <h3>Pick</h3>
    <input
      class="field"
      type="search"
      aria-label="Find something to pack"
      placeholder="Find something to pack"
      bind:value={search}
    />
    <ThingTree
      label="Things to pack"
      {nouns}
      things={found}
      isOn={({ key }: PrepThing) => picked.has(key)}
      set={(some: PrepThing[], on: boolean) => (draft.value.picked = changed(picked, some, on))}
      needsLook={() => wanted !== ''}
    />
    {#if found.length === 0}<p class="quiet">Nothing has that in its name.</p>{/if}
  </section>
  <section>
    <h3>Comes along</h3>
    {#if along.length === 0}
      <p class="quiet">
        What your picks refer to is listed here, and you can leave any of it out. A pack never holds
        heroes, or anything that players have written, drawn or explored.
      </p>
    {/if}
    <ThingTree
      label="Comes along"
      {nouns}
      things={along}
      isOn={({ key }: PrepThing) => !left.has(key)}
      set={(some: PrepThing[], on: boolean) => (draft.value.left = changed(left, some, !on))}
    >
      {#snippet more({ key }: PrepThing)}
        {const by = $derived(names.get(plan.along[key] ?? '') ?? 'something new')}
        {left.has(key) ? `Left out, so “${by}” will be without it` : `With “${by}”`}
      {/snippet}
    </ThingTree>
    {#each Object.entries(plan.notes) as [key, notes] (key)}
      <p class="quiet"><b>{names.get(key)}:</b> {notes.join(' ')}</p>
    {/each}
  </section>
</div>
<Foot summary={tallied(nouns, packed) || 'Nothing is picked yet.'} {problem}>
  <button class="button main" disabled={packed.length === 0} onclick={save}>
    <Download size={18} /> Save the pack
  </button>
</Foot>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
