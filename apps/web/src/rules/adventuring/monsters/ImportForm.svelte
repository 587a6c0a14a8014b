<!-- Opens a file of monsters for any game, shows what it comes to, and sends it as one command. -->
<script lang="ts" generics="Monster extends Authored">
  import {
    type Authored,
    FILE_BYTES,
    MONSTER_LIMITS,
    nameKey,
    type Reading,
  } from '@dodeca/adventuring/public';
  import { newId } from '@dodeca/client';
  import { counted } from '@dodeca/protocol';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount, type Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
  import { onDroppedFile } from '../../../ui/dropped-file.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import type { Listed } from './listing.ts';

  const PAGE = 100;

  interface Props {
    dropped: File | null;
    close: () => void;
    /** What the file should be like. */
    hint: string;
    read: (bytes: Uint8Array) => Promise<void>;
    /** What `read` has made of the file. */
    reading: Reading<Monster> | null;
    present: Listed<Authored>[];
    commandFor: (monsters: Monster[]) => { type: string };
    card: Snippet<[monster: Monster, fate: Snippet]>;
    /** Choices that bear on the reading, with which a problem may be mended too. */
    choices?: Snippet | undefined;
  }

  const { dropped, close, hint, read, reading, present, commandFor, card, choices }: Props =
    $props();
  const top = useTabletop();

  /** `id` names the import, so that a retry after a lost answer counts once. */
  let opened = $state.raw<{ id: string; name: string; isRead: boolean } | null>(null);
  let most = $state(PAGE);
  const uploads = new Uploads();

  /** It is shown until the file or a choice is changed. */
  let refused = $state.raw<{ reading: unknown; reason: string } | null>(null);
  const refusal = $derived(refused?.reading === reading ? refused.reason : '');

  const isOwn = $derived(new Map(present.map(({ monster, own }) => [nameKey(monster), own])));

  async function open(file: File): Promise<void> {
    const isRead = await file
      .slice(0, FILE_BYTES + 1)
      .arrayBuffer()
      .then((bytes) => read(new Uint8Array(bytes)))
      .then(
        () => true,
        () => false,
      );
    [opened, most] = [{ id: newId(), name: file.name, isRead }, PAGE];
  }

  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await open(file);
    // The same file can then be picked again once it is mended.
    input.value = '';
  }

  async function send(id: string, monsters: Monster[]): Promise<void> {
    const { api, pass } = top.session;
    const command = { type: 'rules', command: commandFor(monsters) } as const;
    const reply = await uploads.send({ name: opened?.name ?? '' }, (options) =>
      api.command(pass, { id, command }, options),
    );
    refused = { reading, reason: reply?.ok === false ? reply.reason : '' };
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

  {#if opened?.isRead}{@render choices?.()}{/if}

  {#if !opened}
    <p class="quiet">
      {hint} At most {MONSTER_LIMITS.monsters} monsters and {MONSTER_LIMITS.fileMegabytes} MB.
    </p>
  {:else if !opened.isRead || !reading}
    <Warning alert>The file has been moved, or the server is away. Try again in a moment.</Warning>
  {:else if reading.ok}
    {const { monsters, warnings } = $derived(reading)}
    {const replaced = $derived(monsters.filter((each) => isOwn.has(nameKey(each))).length)}
    {#each warnings as warning (warning)}<Warning>{warning}</Warning>{/each}
    <ul class="monsters" aria-label="Preview">
      {#each monsters.slice(0, most) as monster (monster.name)}
        {const own = $derived(isOwn.get(nameKey(monster)))}
        {#snippet fate()}
          <b class={['fate', { replaces: own !== undefined }]}>
            {own === undefined ? 'New' : own ? 'Replaces yours' : 'Replaces built-in'}
          </b>
        {/snippet}
        {@render card(monster, fate)}
      {/each}
    </ul>
    {#if monsters.length > most}
      <button class="button" onclick={() => (most = monsters.length)}>
        Show all {monsters.length}
      </button>
    {/if}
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
    {const { problems } = $derived(reading)}
    <ul class="problems" aria-label="Problems">
      {#each problems as problem (problem)}<li>{problem}</li>{/each}
    </ul>
    <footer>
      <Warning alert>
        Nothing was imported. Mend {counted(problems.length, 'problem')}{choices
          ? ' with the columns above, or in the file.'
          : ', then choose the file again.'}
      </Warning>
    </footer>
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
