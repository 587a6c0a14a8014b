<!-- For the host: the tables on this server of which this browser is not the GM. -->
<script lang="ts">
  import type { ListedTable, ServerInfo } from '@dodeca/protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { api } from '../connection/api.ts';
  import { hostKey } from '../joining/memory.ts';
  import { ago } from './card-words.ts';
  import HostedTable from './HostedTable.svelte';
  import type { Shelf } from './shelf.svelte.ts';

  const { info, shelf, changed }: { info: ServerInfo; shelf: Shelf; changed: () => void } =
    $props();

  const PAGE = 20;

  let tables = $state.raw<ListedTable[]>([]);
  let problem = $state('');
  let shown = $state(PAGE);
  let managed = $state.raw<ListedTable | null>(null);

  const others = $derived(
    tables
      .filter(({ id }) => !shelf.mayOwn(id))
      .sort((one, other) => (other.playedAt ?? 0) - (one.playedAt ?? 0)),
  );

  // The shelf is read anew whenever the lobby is, and so is this list.
  $effect(() => {
    const asked = shelf.tables;
    void api.tables(hostKey() ?? '').then((reply) => {
      if (asked !== shelf.tables) return;
      problem = reply.ok ? '' : reply.reason;
      if (reply.ok) tables = reply.body.tables;
    });
  });

  const detailOf = ({ rules, playedAt }: ListedTable): string =>
    playedAt === null
      ? 'Its saved game is damaged'
      : [
          info.ruleSets.find(({ id }) => id === rules)?.name,
          `played ${ago(playedAt, Date.now())}`,
        ].join(' · ');

  function deleted(): void {
    managed = null;
    changed();
  }
</script>

{#if others.length > 0 || problem}
  <section aria-label="Other tables on this server">
    <h2>Other tables on this server</h2>
    {#if problem}<Warning>{problem}</Warning>{/if}
    <ul>
      {#each others.slice(0, shown) as table (table.id)}
        <li>
          <span>
            <b class="clipped">{table.name}</b>
            <small class="quiet">{detailOf(table)}</small>
          </span>
          <button class="button" aria-label="Manage {table.name}" onclick={() => (managed = table)}>
            Manage
          </button>
        </li>
      {/each}
    </ul>
    {#if others.length > shown}
      <button class="button bare" onclick={() => (shown += PAGE)}>Show more</button>
    {/if}
  </section>
{/if}

{#if managed}
  <Dialog bind:open={() => true, () => (managed = null)} title="This table" width={460}>
    <HostedTable table={managed} {deleted} />
  </Dialog>
{/if}

<style>
  section {
    margin-top: var(--space-4);
  }

  h2 {
    margin: var(--space-2) 0 var(--space-3);
    font-size: var(--text-xl);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }

  li > span {
    display: grid;
    flex: 1;
    min-width: 0;
  }
</style>
