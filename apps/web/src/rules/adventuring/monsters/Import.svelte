<script lang="ts">
  import {
    FILE_BYTES,
    mainTitles,
    MONSTER_LIMITS,
    nameKey,
    type Authored,
    type Reading,
  } from '@dodeca/adventuring/public';
  import { newId } from '@dodeca/client';
  import { openMonsterFile } from '@dodeca/monster-files';
  import { counted, inWords } from '@dodeca/protocol';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import { worldOf } from '../adventure.ts';
  import { useCodex } from './codex.ts';
  import { onDroppedFile } from '../../../ui/dropped-file.ts';
  import { listOfMonsters } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';

  const { dropped, close }: { dropped: File | null; close: () => void } = $props();

  const top = useTabletop();
  const codex = useCodex();

  const NOT_OPENED = 'The file has been moved, or the server is away. Try again in a moment.';

  /** `id` names the import, so that a retry after a lost answer counts once. */
  let opened = $state.raw<{ id: string; name: string; reading: Reading<Authored> } | null>(null);
  let refusal = $state('');
  const uploads = new Uploads();

  const view = $derived(worldOf(top).monsters);
  const present = $derived(
    new Map(listOfMonsters(codex, view).map(({ monster, own }) => [nameKey(monster), own])),
  );

  async function open(file: File): Promise<void> {
    const reading = await file
      .slice(0, FILE_BYTES + 1)
      .arrayBuffer()
      .then((bytes) => openMonsterFile(codex.format, new Uint8Array(bytes)))
      .catch((): Reading<Authored> => ({ ok: false, problems: [NOT_OPENED] }));
    [opened, refusal] = [{ id: newId(), name: file.name, reading }, ''];
  }

  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await open(file);
    // The same file can then be picked again once it is mended.
    input.value = '';
  }

  async function send(id: string, monsters: Authored[]): Promise<void> {
    const { api, pass } = top.session;
    const command = { type: 'rules', command: { type: 'import-monsters', monsters } } as const;
    const reply = await uploads.send({ name: opened?.name ?? '' }, (options) =>
      api.command(pass, { id, command }, options),
    );
    refusal = reply?.ok === false ? reply.reason : '';
    if (!reply?.ok) return;
    notices.show({ text: `Imported ${counted(monsters.length, 'monster')}.`, tone: 'plain' });
    close();
  }

  onMount(() => {
    if (dropped) void open(dropped);
  });
</script>

<div class="import" {@attach onDroppedFile((file) => void open(file))}>
  <h2>Import monsters</h2>
  <label class={{ tall: !opened }}>
    <Upload size={20} />
    <span>
      <b>{opened?.name ?? 'Choose a workbook, CSV or JSON file'}</b>
      <span class="quiet">{opened ? 'Choose or drop another file' : 'or drop it here'}</span>
    </span>
    <input
      class="unseen"
      type="file"
      accept=".xlsx,.csv,.tsv,.txt,.json"
      onchange={({ currentTarget }) => pick(currentTarget)}
    />
  </label>

  {#if !opened}
    <p class="quiet">
      One row for each monster, under the headings {inWords(mainTitles(codex.format))}, in any
      order. Export a few for a file to start from. At most {MONSTER_LIMITS.monsters} monsters and {MONSTER_LIMITS.fileMegabytes}
      MB.
    </p>
  {:else if opened.reading.ok}
    {const { monsters, warnings } = $derived(opened.reading)}
    {const replaced = $derived(monsters.filter((each) => present.has(nameKey(each))).length)}
    {#each warnings as warning (warning)}<Warning>{warning}</Warning>{/each}
    <ul class="monsters" aria-label="Preview">
      {#each monsters as monster (monster.name)}
        {const own = $derived(present.get(nameKey(monster)))}
        <MonsterCard {monster}>
          <b class={['fate', { replaces: own !== undefined }]}>
            {own === undefined ? 'New' : own ? 'Replaces yours' : 'Replaces built-in'}
          </b>
        </MonsterCard>
      {/each}
    </ul>
    <footer>
      {#if uploads.list.length > 0}<div><Progress {uploads} /></div>{/if}
      {#if refusal}<Warning alert>{refusal}</Warning>{:else}<p role="status">
          {monsters.length - replaced} new, {replaced} to replace
        </p>{/if}
      <button class="button main" onclick={() => send(opened?.id ?? '', monsters)}>
        Import {counted(monsters.length, 'monster')}
      </button>
    </footer>
  {:else}
    {const { problems } = $derived(opened.reading)}
    <Warning alert>
      Nothing was imported. Mend {counted(problems.length, 'problem')}, then choose the file again.
    </Warning>
    <ul class="problems" aria-label="Problems">
      {#each problems as problem (problem)}<li>{problem}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  .import,
  label > span,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }

  .import {
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-xl);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius-lg);
    cursor: pointer;
  }

  label:hover,
  label:has(:focus-visible) {
    border-color: var(--gold);
    background: var(--gold-wash);
  }

  .tall {
    min-height: 140px;
  }

  ul {
    gap: 6px;
  }

  .monsters {
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  }

  .problems li {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-md);
    background: var(--warn-wash);
  }

  .fate {
    max-width: 64px;
    color: var(--good);
    font-size: var(--text-xs);
    text-align: right;
  }

  .replaces {
    color: var(--warn);
  }

  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-6));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin-bottom: calc(-1 * var(--space-5));
    padding: var(--space-3) 0 var(--space-5);
    background: var(--panel);
  }

  footer div {
    width: 100%;
  }
</style>
