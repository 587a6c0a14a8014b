<!-- The GM's list of monsters in any game, with the ways to place, write, import and export them. -->
<script lang="ts" generics="Monster extends Authored">
  import type { Authored } from '@dodeca/adventuring/public';
  import { counted } from '@dodeca/protocol';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Snippet } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Roster from '../../../table/creatures/Roster.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DraftList from '../../../ui/DraftList.svelte';
  import { onDroppedFile } from '../../../ui/dropped-file.ts';
  import Later from '../../../ui/Later.svelte';
  import type { Lazy } from '../../../ui/lazy.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { type Exportable, saveMonsterFile } from './export.ts';
  import type { Listed } from './listing.ts';
  import Placing from './Placing.svelte';

  const PAGE = 100;

  interface Props {
    found: Listed<Monster>[];
    exports: Exportable[];
    Import: Lazy<{ dropped: File | null; close: () => void }>;
    filters: Snippet;
    clearFilters: () => void;
    card: Snippet<[listed: Listed<Monster>, place: Snippet, edit: Snippet]>;
    /** `subject` is a monster's id, or `new`. */
    editor: Snippet<[subject: string, close: () => void]>;
  }

  const { found, exports, Import, filters, clearFilters, card, editor }: Props = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  let count = $state(1);
  let hidden = $state(false);
  let most = $state(PAGE);
  let editing = $state<string | null>(null);
  let importing = $state.raw<{ dropped: File | null } | null>(null);

  const verb = $derived(count > 1 ? `Place ${count}` : 'Place');
  const items = $derived(
    exports.flatMap((each) =>
      (['csv', 'json'] as const).map((format) => ({
        label: `${each.which}, as ${format.toUpperCase()}`,
        detail: counted(each.count, 'monster'),
        disabled: each.count === 0,
        choose: () => saveMonsterFile(each.textIn(format), format),
      })),
    ),
  );

  function close(): void {
    editing = null;
    importing = null;
  }
</script>

<div {@attach onDroppedFile((dropped) => (importing = { dropped }))}>
  <Roster title="Bestiary">
    {#snippet tools()}<Placing bind:count bind:hidden />{/snippet}
    <li>{@render filters()}</li>
    <li class="actions">
      <button class="button bare" onclick={() => (editing = 'new')}>
        <Plus size={16} /> New monster
      </button>
      <button class="button bare" onclick={() => (importing = { dropped: null })}>
        <Upload size={16} /> Import
      </button>
      <Menu label="Export" class="button bare" {items}>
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
      {#snippet place()}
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
      {/snippet}
      {#snippet edit()}
        <button
          class="button bare square"
          aria-label="{own ? 'Edit' : 'Copy'} {monster.name}"
          title={own ? 'Edit' : 'Make a copy to edit'}
          onclick={() => (editing = id)}
        >
          {#if own}<Pencil size={16} />{:else}<Copy size={16} />{/if}
        </button>
      {/snippet}
      {@render card(listed, place, edit)}
    {:else}
      <li class="quiet empty">
        No monster matches. Make a new one, or import some.
        <button class="button" onclick={clearFilters}> Clear the filters </button>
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
    {@render editor(editing, close)}
  </Dialog>
{:else if importing}
  <Dialog bind:open={() => true, close} title="Import monsters" width={760}>
    <Later load={Import} props={{ dropped: importing.dropped, close }} />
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
