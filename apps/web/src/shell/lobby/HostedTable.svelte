<!-- What the host can do with any table: seat its GM, export it or delete it. -->
<script lang="ts">
  import { fileNameOf, linkPaths, type ListedTable } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { onMount, untrack } from 'svelte';
  import { underBase } from '../../ui/base.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import { waitFor } from '../../ui/presses.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import Warning from '../../ui/Warning.svelte';
  import { api } from '../connection/api.ts';
  import CopyLink from '../invitation/CopyLink.svelte';
  import { fullLink } from '../invitation/full-link.ts';
  import { hostKey } from '../joining/memory.ts';

  const { table, deleted }: { table: ListedTable; deleted: () => void } = $props();

  // An answer may come after the dialog has closed.
  const { id, name } = untrack(() => table);
  const pass = { table: id, key: hostKey() ?? '' };
  let gmLink = $state('');
  let problem = $state('');
  let deleting = $state(false);

  onMount(async () => {
    const reply = await api.recovery(pass);
    if (reply.ok) gmLink = linkPaths.seat(id, reply.body.code);
    else problem = reply.reason;
  });

  async function download(): Promise<void> {
    const reply = await waitFor(api.download(pass, 'file'));
    problem = reply.ok ? '' : reply.reason;
    if (reply.ok) saveFile(`${fileNameOf(name)}.dodeca`, reply.body);
  }

  async function remove(): Promise<void> {
    const reply = await api.deleteTable(pass);
    problem = reply.ok ? '' : reply.reason;
    if (!reply.ok) return;
    notices.show({ text: `${name} is deleted.`, tone: 'plain' });
    deleted();
  }
</script>

<Page title={name}>
  {#if gmLink}
    <p>
      Whoever opens this link takes the GM’s seat, and the devices that have it now are signed out.
    </p>
    <CopyLink label="Recovery link" link={fullLink(gmLink)} />
    <a class="button main" href={underBase(gmLink)}>Take the GM’s seat here</a>
  {/if}
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  {#if deleting}
    <Warning alert>This deletes {name} for everyone, and cannot be undone.</Warning>
    <div>
      <button class="button" onclick={() => (deleting = false)}>Keep it</button>
      <button class="button outline" onclick={remove}>Delete for good</button>
    </div>
  {:else}
    <div>
      <button class="button" onclick={() => (deleting = true)}><Trash2 size={16} /> Delete</button>
      <button class="button" disabled={!gmLink} onclick={download}>
        <Download size={16} /> Export
      </button>
    </div>
  {/if}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
