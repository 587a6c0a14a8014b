<!-- The table as a whole: its name, its file, a copy, and its end. -->
<script lang="ts">
  import type { Reply } from '@dodeca/client';
  import { fileNameOf, LIMITS, linkPaths } from '@dodeca/protocol';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Component } from 'svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import { waitFor } from '../../ui/presses.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import Switch from '../../ui/Switch.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { api } from '../connection/api.ts';
  import { server } from '../connection/server.svelte.ts';
  import { Session } from '../connection/session.svelte.ts';
  import { ownsTable } from '../invitation/company.ts';
  import { forget, hostKey, oweRecovery, remember } from '../joining/memory.ts';
  import { go } from '../routes/router.svelte.ts';

  const { session, close }: { session: Session; close: () => void } = $props();

  const LEFT_OUT = 'Players’ private notes and whispers to each other are left out.';

  void server.refresh();

  const { pass } = $derived(session);
  const isHost = $derived(server.info?.isHost === true);
  const table = $derived(session.seen.table);
  const isGm = $derived(Boolean(session.seen.seat?.gm));
  const isOwner = $derived(ownsTable(session.seen));
  const stored = $derived(table?.name ?? '');

  const draft = useDraft('table-name', () => stored);
  let problem = $state('');
  let deleting = $state(false);

  async function attempt<Body>(
    ask: () => Promise<Reply<Body>>,
    then: (body: Body) => void,
  ): Promise<void> {
    problem = '';
    const reply = await waitFor(ask());
    if (reply.ok) then(reply.body);
    else problem = reply.reason;
  }

  const download = (ask: () => Promise<Reply<Blob>>, ending: string): Promise<void> =>
    attempt(ask, (blob) => saveFile(fileNameOf(stored) + ending, blob));

  const copy = (): Promise<void> =>
    attempt(
      () => api.copyTable(pass, hostKey()),
      (made) => {
        const { table: id, key } = made;
        remember('seat', { table: id, key }, made.name);
        oweRecovery(id, true);
        notices.show({
          text: `${made.name} is among your tables.`,
          tone: 'plain',
          offer: { label: 'Open', take: () => go(linkPaths.table(id)) },
        });
        close();
      },
    );

  function remove(): Promise<void> {
    const [gone, text, done] = [pass, `${stored} is deleted.`, close];
    return attempt(
      () => api.deleteTable(gone),
      () => {
        forget({ place: 'seat', pass: gone });
        notices.show({ text, tone: 'plain' });
        done();
        go('/');
      },
    );
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void draft.submit((name) => session.send({ type: 'rename-table', name }));
  }
</script>

{#snippet deed(
  Icon: Component<{ size?: number }>,
  label: string,
  detail: string,
  onclick: () => unknown,
)}
  <button class="choice" {onclick}>
    <Icon size={22} />
    <span><b>{label}</b><small class="quiet">{detail}</small></span>
  </button>
{/snippet}

<Page title={isGm ? 'This table' : 'Save the log'}>
  {#if isGm}
    <Kept {draft} />
    <form onsubmit={rename}>
      <input
        class="field"
        aria-label="Name of the table"
        required
        maxlength={LIMITS.tableNameLength}
        bind:value={draft.value}
      />
      <button class="button" disabled={draft.value.trim() === stored}>Rename</button>
    </form>
  {/if}
  {#if isOwner}
    {@render deed(
      Download,
      'Export the table',
      isHost
        ? 'One file with the whole log, all uploads and every secret, players’ too.'
        : `One file with the log, the uploads and your secrets. ${LEFT_OUT}`,
      () => download(() => api.exportTable(pass, hostKey()), '.dodeca'),
    )}
  {/if}
  {@render deed(
    FileText,
    'Download the log',
    'As Markdown, with what you have seen and no more.',
    () => download(() => api.download(pass, 'log.md'), '.md'),
  )}
  {#if isOwner}
    {@render deed(
      Copy,
      'Make a copy',
      `A table of its own, with new links. ${isHost ? '' : LEFT_OUT}`,
      copy,
    )}
  {/if}
  {#if isGm && table}
    <div>
      <Switch
        label="The campaign is over: open everything"
        on={table.opened}
        flip={() => session.send({ type: 'open-everything', on: !table.opened })}
      />
      <small class="quiet">
        Players and spectators can then replay it all as you saw it: fog, hidden monsters, secret
        rolls and your whispers.
      </small>
    </div>
  {/if}
  {#if isOwner}
    {#if deleting}
      <Warning alert>
        This deletes {stored} for everyone, and cannot be undone. Export it first if you may want it back.
      </Warning>
      <div class="pair">
        <button class="button" onclick={() => (deleting = false)}>Keep it</button>
        <button class="button outline" onclick={remove}>Delete for good</button>
      </div>
    {:else}
      <button class="button bare" onclick={() => (deleting = true)}>
        <Trash2 size={16} /> Delete the table
      </button>
    {/if}
  {/if}
  {#if problem}<Warning alert>{problem}</Warning>{/if}
</Page>

<style>
  form,
  .pair,
  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .pair > * {
    flex: 1;
  }

  .choice {
    gap: 14px;
    padding: var(--space-3) var(--space-4);
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }
</style>
