<script lang="ts">
  import { counted, LIMITS, type MarkdownImported } from '@dodeca/protocol';
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../../shell/uploads/Progress.svelte';
  import FilePick from '../../../ui/FilePick.svelte';
  import Page from '../../../ui/Page.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { listOf } from '../../../ui/words.ts';
  import { picked } from './folders.ts';
  import { importingAt } from './importing.svelte.ts';

  const { session } = useTabletop();
  const importing = importingAt(session);

  function take(files: File[]): void {
    const source = picked(files);
    if (source) void importing.start(session, source);
  }

  const tallyOf = ({ added, updated, unchanged, pictures }: MarkdownImported): string =>
    listOf(
      [
        added > 0 && counted(added, 'new page'),
        updated > 0 && counted(updated, 'updated page'),
        unchanged > 0 && counted(unchanged, 'unchanged page'),
        pictures > 0 && counted(pictures, 'picture'),
      ].filter((words) => words !== false),
    ) || 'Nothing new';
</script>

<Page title="Import Markdown">
  {#if importing.outcome}
    {const { name, reply } = $derived(importing.outcome)}
    <section aria-label="Report">
      {#if reply.ok}
        <p role="status"><b>{name} is in your journal.</b> {tallyOf(reply.body)}.</p>
        {#each reply.body.warnings as warning (warning)}<Warning>{warning}</Warning>{/each}
      {:else}
        <Warning alert>{name} was not imported. {reply.reason}</Warning>
      {/if}
      <button
        class="button"
        onclick={() => ([importing.watched, importing.outcome] = [false, null])}
      >
        Done
      </button>
    </section>
  {:else}
    <p>
      Bring in a folder of notes, such as an Obsidian vault, with its folders, links and pictures.
      Players see none of it until you show it.
    </p>
  {/if}
  <Progress uploads={importing.uploads} />
  {#if importing.uploads.list.length === 0}
    <div>
      <FilePick folder takeAll={take}><FolderOpen size={16} /> Choose a folder</FilePick>
      <FilePick accept=".zip,.md" takeAll={take}>
        <FileArchive size={16} /> Choose a zip or pages
      </FilePick>
    </div>
    <small class="quiet">
      Or drop it here. Importing again updates the pages, and keeps what you have edited here. Up to
      {LIMITS.pages.toLocaleString('en')} pages of 1 MB each.
    </small>
  {/if}
</Page>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  section button {
    justify-self: end;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(*) {
    flex: 1 0 auto;
  }

  small {
    font-size: var(--text-sm);
  }
</style>
