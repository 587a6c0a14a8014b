<script lang="ts">
  import { PrepApi, type Reply } from '@dodeca/client';
  import {
    LIMITS,
    PREP_ENDING,
    type PrepChoices,
    type PrepListing,
    type PrepPreview,
    type PrepTaken,
  } from '@dodeca/protocol';
  import Upload from '@lucide/svelte/icons/upload';
  import { onDestroy } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { undo } from '../../shell/connection/undo.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../shell/uploads/uploads.svelte.ts';
  import { onDroppedFile } from '../../ui/dropped-file.ts';
  import FilePick from '../../ui/FilePick.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { waitFor } from '../../ui/presses.ts';
  import Warning from '../../ui/Warning.svelte';
  import PackPreview from './PackPreview.svelte';

  const { adventures, close }: { adventures: PrepListing['adventures']; close: () => void } =
    $props();

  const top = useTabletop();
  const api = new PrepApi(top.session);
  const uploads = new Uploads();

  type Taking = PrepChoices & { id: string };

  const NOT_WAITING = 410;

  let preview = $state.raw<PrepPreview | null>(null);
  let problem = $state('');
  /** The file that is previewed, and the id that the server has it under. */
  let sent: { file: File; id: string } | null = null;
  let isTaking = false;

  async function upload(file: File): Promise<Reply<PrepPreview> | null> {
    const reply = await uploads.send(file, (options) => api.upload(file, options));
    if (reply?.ok) sent = { file, id: reply.body.id };
    return reply;
  }

  async function show(asking: Promise<Reply<PrepPreview> | null>): Promise<void> {
    problem = '';
    const reply = await asking;
    if (reply?.ok) preview = reply.body;
    else if (reply) problem = reply.reason;
  }

  function putAway(): void {
    if (sent && !isTaking) void api.drop(sent.id);
    [preview, sent, problem] = [null, null, ''];
  }

  /** After a restart or half an hour the server no longer has the file, and is sent it again. */
  async function ask(pack: string, taking: Taking): Promise<Reply<PrepTaken> | null> {
    const reply = await api.take(pack, taking);
    if (reply.ok || reply.status !== NOT_WAITING || !sent) return reply;
    const again = await upload(sent.file);
    return again?.ok ? api.take(again.body.id, taking) : again;
  }

  async function take({ id, name }: PrepPreview, taking: Taking): Promise<void> {
    const done = close;
    isTaking = true;
    const reply = await waitFor(ask(id, taking));
    isTaking = false;
    problem = reply?.ok === false ? reply.reason : '';
    if (!reply?.ok) return;
    sent = null;
    const { action } = reply.body;
    const offer = action && { label: 'Undo', take: () => void undo(top, action) };
    notices.show({ text: `The pack ${name} is taken.`, tone: 'plain', ...(offer && { offer }) });
    if (preview) done();
  }

  onDestroy(() => {
    for (const each of uploads.list) each.cancel();
    putAway();
  });
</script>

<div class="take" {@attach onDroppedFile((file) => void show(upload(file)))}>
  <Progress {uploads} />
  {#if preview}
    {const offered = $derived(preview)}
    {#key preview}
      <PackPreview
        {preview}
        {problem}
        back={putAway}
        take={(taking: Taking) => take(offered, taking)}
      />
    {/key}
  {:else}
    <div class="drop">
      <FilePick accept="{PREP_ENDING},.zip" take={(file: File) => void show(upload(file))}>
        <Upload size={18} /> Choose a pack
      </FilePick>
      <p class="quiet">
        Or drop it here: a {PREP_ENDING} file of up to {LIMITS.packMegabytes} MB. You see what it holds
        before anything is taken.
      </p>
    </div>
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    {#if adventures.length > 0}<h3>Built in</h3>{/if}
    {#each adventures as { id, name, rulesName } (id)}
      <button class="choice" onclick={() => show(waitFor(api.preview(id)))}>
        <b>{name}</b>
        <span class="quiet">For {rulesName}</span>
      </button>
    {/each}
  {/if}
</div>

<style>
  .take,
  .drop,
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .take,
  .drop {
    gap: var(--space-3);
  }

  .drop {
    justify-items: center;
    padding: var(--space-5);
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .choice {
    padding: var(--space-3) var(--space-4);
  }
</style>
