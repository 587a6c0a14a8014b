<script lang="ts" generics="Monster extends Authored">
  import type { Authored, MonstersView } from '@dodeca/adventuring/public';
  import { counted } from '@dodeca/protocol';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import { untrack, type Snippet } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Roster from '../../../table/creatures/Roster.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DraftList from '../../../ui/DraftList.svelte';
  import Later from '../../../ui/Later.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { provideCodex, type Codex } from './codex.ts';
  import type { Faults } from './draft.ts';
  import { onDroppedFile } from '../../../ui/dropped-file.ts';
  import Editor from './Editor.svelte';
  import { exportMonsters } from './export.ts';
  import Filters from './Filters.svelte';
  import { listOfMonsters, matching, NO_FILTER, type Listed } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';
  import Placing from './Placing.svelte';

  const PAGE = 100;

  interface Props {
    codex: Codex<Monster>;
    view: MonstersView<Monster> | null;
    /** The editor's fields that are the game's own. */
    fields: Snippet<[draft: Monster, faults: Faults]>;
  }

  const { codex, view, fields }: Props = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  provideCodex(untrack(() => codex));

  let count = $state(1);
  let hidden = $state(false);
  let filter = $state({ ...NO_FILTER });
  let most = $state(PAGE);
  /** A monster's id, or `new`. */
  let editing = $state<string | null>(null);
  let importing = $state.raw<{ dropped: File | null } | null>(null);

  const all = $derived(listOfMonsters(codex, view));
  const found = $derived(matching(codex, all, filter));
  const verb = $derived(count > 1 ? `Place ${count}` : 'Place');

  const exportsOf = (which: string, listed: Listed<Monster>[]): MenuItem[] =>
    (['csv', 'json'] as const).map((format) => ({
      label: `${which}, as ${format.toUpperCase()}`,
      detail: counted(listed.length, 'monster'),
      disabled: listed.length === 0,
      choose: () =>
        exportMonsters(
          codex.format,
          listed.map(({ monster }) => monster),
          format,
        ),
    }));
  const exports = $derived([
    ...exportsOf(
      'Your own',
      all.filter(({ own }) => own),
    ),
    ...exportsOf('All that are listed', found),
  ]);

  const loadImport = (): Promise<typeof import('./Import.svelte')> => import('./Import.svelte');

  function close(): void {
    editing = null;
    importing = null;
  }
</script>

<div {@attach onDroppedFile((dropped) => (importing = { dropped }))}>
  <Roster title="Bestiary">
    {#snippet tools()}<Placing bind:count bind:hidden />{/snippet}
    <li><Filters bind:filter monsters={all.map(({ monster }) => monster)} /></li>
    <li class="actions">
      <button class="button bare" onclick={() => (editing = 'new')}>
        <Plus size={16} /> New monster
      </button>
      <button class="button bare" onclick={() => (importing = { dropped: null })}>
        <Upload size={16} /> Import
      </button>
      <Menu label="Export" class="button bare" items={exports}>
        {#snippet trigger()}<Download size={16} /> Export{/snippet}
      </Menu>
    </li>
    <li>
      <DraftList
        kind="monster"
        titleOf={({ typed }: { typed: Authored }) => typed.name}
        open={(subject: string) => (editing = subject)}
      />
    </li>
    {#each found.slice(0, most) as listed (listed.id)}
      {const { id, own, monster } = $derived(listed)}
      <MonsterCard {id} {monster}>
        <button
          class="button"
          aria-label="{verb} {monster.name}"
          onclick={() =>
            top.send({
              type: 'place',
              monster: id,
              count,
              hidden,
              at: desk.spotFor(top.table.scene?.layout),
            })}
        >
          {verb}
        </button>
        {#snippet more()}
          <button
            class="button bare square"
            aria-label="{own ? 'Edit' : 'Copy'} {monster.name}"
            title={own ? 'Edit' : 'Make a copy to edit'}
            onclick={() => (editing = id)}
          >
            {#if own}<Pencil size={16} />{:else}<Copy size={16} />{/if}
          </button>
        {/snippet}
      </MonsterCard>
    {:else}
      <li class="quiet empty">
        No monster matches. Make a new one, or import some.
        <button class="button" onclick={() => (filter = { ...NO_FILTER })}>
          Clear the filters
        </button>
      </li>
    {/each}
    {#if found.length > most}
      <li class="empty">
        <button class="button" onclick={() => (most += PAGE)}>
          Show more of the {found.length}
        </button>
      </li>
    {/if}
  </Roster>
</div>

{#if editing}
  <Dialog bind:open={() => true, close} title="Monster editor" width={900}>
    <Editor
      {codex}
      subject={editing}
      from={all.find(({ id }) => id === editing)}
      {fields}
      {close}
    />
  </Dialog>
{:else if importing}
  <Dialog bind:open={() => true, close} title="Import monsters" width={760}>
    <Later load={loadImport} props={{ dropped: importing.dropped, close }} />
  </Dialog>
{/if}

<style>
  .actions {
    display: flex;
    justify-content: space-between;
  }

  .actions :global(.button) {
    gap: 6px;
    padding: 0 var(--space-2);
  }

  .empty {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }
</style>
