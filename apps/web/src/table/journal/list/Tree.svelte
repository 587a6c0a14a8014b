<!-- Pages in their folders. Their author can drag them, and has a menu for each. -->
<script lang="ts">
  import { filedAt, isWithin } from '@dodeca/journal';
  import { LIMITS } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import ChoreDialog from '../chores/ChoreDialog.svelte';
  import { type Chore, folderItems, pageItems } from '../chores/chores.ts';
  import { canGoInto, joined, moveFolder, moveInto, type Subject } from '../filing.ts';
  import { useJournal } from '../journal.svelte.ts';
  import PageRow from './PageRow.svelte';
  import { canWrite } from '../readers.ts';
  import { StoredList } from '../stored-list.svelte.ts';
  import { pathsIn, type Row, rowsOf, treeOf } from './tree.ts';

  const props: { side: 'own' | 'shown'; label: string } = $props();
  const [top, panels, journal] = [useTabletop(), usePanels(), useJournal()];

  const ROWS = 60;

  const { side, label } = untrack(() => props);
  const files = side === 'own' && canWrite(top);
  const unfolded = new StoredList(top.session, `unfolded-${side}`, 60);

  const room = $state<Record<string, number | undefined>>({});
  /** The key of the row whose name is being typed. */
  let renaming = $state<string | null>(null);
  let chore = $state.raw<Chore | null>(null);
  let dragged = $state.raw<Subject | null>(null);
  /** The folder that it would be dropped into. */
  let target = $state<string | null>(null);

  const tree = $derived(treeOf(journal[side], files ? journal.madeFolders.all : []));
  const rows = $derived(
    rowsOf(tree, {
      isOpen: (path) => unfolded.all.includes(path),
      roomIn: (path) => room[`/${path}`] ?? ROWS,
    }),
  );

  /** With the folders round it, which would otherwise be the first to be forgotten. */
  function unfold(path: string): void {
    unfolded.add(path, ...unfolded.all.filter((outer) => isWithin(path, outer)));
  }

  export function addFolder(outer = ''): void {
    const isTaken = (path: string): boolean => pathsIn(tree).includes(path);
    let path = joined(outer, 'New folder');
    for (let count = 2; isTaken(path); count++) path = joined(outer, `New folder ${count}`);
    journal.madeFolders.add(path);
    unfold(outer);
    rename(`/${path}`);
  }

  /** Once the menu has given the focus back, so that the field can take it. */
  const rename = (key: string): void => void setTimeout(() => (renaming = key));

  const subjectOf = (row: Row & { is: 'page' | 'folder' }): Subject =>
    row.is === 'page' ? { page: row.entry[0] } : { folder: row.folder.path };

  const folderAt = (row: Row): string =>
    row.is === 'page' ? row.entry[1].folder : row.is === 'folder' ? row.folder.path : row.path;

  async function call(subject: Subject, title: string): Promise<boolean> {
    if ('page' in subject) return (await top.send({ type: 'file-page', ...subject, title })).ok;
    const from = subject.folder;
    const to = joined(filedAt(from).folder, title);
    if (unfolded.all.includes(from)) unfold(to);
    return moveFolder(top, journal, { from, to });
  }

  function itemsOf(row: Row & { is: 'page' | 'folder' }): MenuItem[] {
    const begin = (next: Chore): void => void (chore = next);
    const naming = { label: 'Rename', icon: Pencil, choose: () => rename(row.key) };
    if (row.is === 'page') return [naming, ...pageItems(top, row.entry, begin)];
    const folder = row.folder.path;
    function write(): void {
      unfold(folder);
      panels.writePage({ folder });
    }
    return [
      { label: 'New page here', icon: Plus, choose: write },
      { label: 'New folder here', icon: FolderPlus, choose: () => addFolder(folder) },
      naming,
      ...folderItems(top, journal, row.folder, begin),
    ];
  }

  function hover(event: DragEvent, folder: string): void {
    if (!dragged) return;
    event.stopPropagation();
    target = canGoInto(journal, dragged, folder) ? folder : null;
    if (target !== null) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    if (!dragged || target === null) return;
    event.preventDefault();
    unfold(target);
    void moveInto(top, journal, dragged, target);
    [dragged, target] = [null, null];
  }
</script>

<ul
  aria-label={label}
  class={{ target: target === '', files }}
  ondragover={(event) => hover(event, '')}
  ondragleave={() => (target = null)}
  ondrop={drop}
  ondragend={() => ([dragged, target] = [null, null])}
>
  {#each rows as row (row.key)}
    <li
      class={{ target: row.is === 'folder' && target === row.folder.path }}
      style:--depth={Math.min(row.depth, 8)}
      draggable={files && row.is !== 'more' && renaming !== row.key}
      ondragstart={({ dataTransfer }) => {
        dataTransfer?.setData('application/x-journal', row.key);
        dragged = row.is === 'more' ? null : subjectOf(row);
      }}
      ondragover={(event) => hover(event, folderAt(row))}
    >
      {#if row.is === 'more'}
        <button
          class="button bare"
          onclick={() => (room[`/${row.path}`] = (room[`/${row.path}`] ?? ROWS) + 200)}
        >
          Show more of the other {row.left.toLocaleString('en')}
        </button>
      {:else}
        {const name = $derived(row.is === 'page' ? row.entry[1].title : row.folder.name)}
        {#if renaming === row.key}
          <InPlace
            required
            name="journal-name:{row.key}"
            label="Name"
            maxlength={LIMITS.titleLength}
            value={name}
            save={(title: string) => call(subjectOf(row), title)}
            close={() => (renaming = null)}
          />
        {:else if row.is === 'page'}<PageRow entry={row.entry} />
        {:else}
          {const { path, count } = $derived(row.folder)}
          <button
            class="folder"
            aria-expanded={row.open}
            onclick={() => (row.open ? unfolded.remove(path) : unfold(path))}
          >
            {#if row.open}<ChevronDown size={16} />{:else}<ChevronRight size={16} />{/if}
            <b class="clipped">{name}</b>
            <small class="quiet">{count.toLocaleString('en')}</small>
          </button>
        {/if}
        {#if files}
          <Menu label="More for {name}" class="button bare square" items={itemsOf(row)}>
            {#snippet trigger()}<Ellipsis size={16} />{/snippet}
          </Menu>
        {/if}
      {/if}
    </li>
  {/each}
</ul>

{#if chore}<ChoreDialog {chore} close={() => (chore = null)} />{/if}

<style>
  /* Room to drop something into no folder. */
  .files:has(li) {
    padding-bottom: var(--space-6);
  }

  li {
    display: flex;
    align-items: center;
    padding-left: calc(var(--depth) * 14px);
  }

  li > :global(span) {
    flex: 1;
  }

  .target {
    border-radius: var(--radius-md);
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }

  .folder {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--touch);
    padding: 0 6px;
    border-radius: var(--radius-md);
    outline-offset: -2px;
  }

  .folder:hover {
    background: var(--raised);
  }
</style>
