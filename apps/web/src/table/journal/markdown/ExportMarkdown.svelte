<script lang="ts">
  import { counted, fileNameOf } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import { waitFor } from '../../../ui/presses.ts';
  import { saveFile } from '../../../ui/save-file.ts';
  import Warning from '../../../ui/Warning.svelte';
  import { useJournal } from '../journal.svelte.ts';

  const { close }: { close: () => void } = $props();

  const [top, journal] = [useTabletop(), useJournal()];

  let problem = $state('');

  async function download(): Promise<void> {
    const [{ api, pass }, name, done] = [top.session, fileNameOf(top.table.name), close];
    problem = '';
    const reply = await waitFor(api.download(pass, 'markdown'));
    if (!reply.ok) return void (problem = reply.reason);
    saveFile(`${name}-journal.zip`, reply.body);
    done();
  }
</script>

<Page title="Export as Markdown">
  {#if !journal.loaded}
    <p class="quiet" role="status">{journal.problem || 'Loading…'}</p>
  {:else if journal.own.length === 0}
    <p>You have no pages of your own yet.</p>
  {:else}
    <p>
      One zip with your own pages, their folders and their pictures: {counted(
        journal.own.length,
        'page',
      )} in all. Obsidian opens it as a vault.
    </p>
    <p class="quiet">Secret passages are in it. The bin, and what others have written, are not.</p>
    <button class="button main" onclick={download}><Download size={16} /> Download</button>
  {/if}
  {#if problem}<Warning alert>{problem}</Warning>{/if}
</Page>
