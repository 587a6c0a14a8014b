<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import Logo from '../../ui/Logo.svelte';
  import Title from '../../ui/Title.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { server } from '../connection/server.svelte.ts';
  import { Session } from '../connection/session.svelte.ts';
  import Export from '../export/Export.svelte';
  import ImportTable from '../export/ImportTable.svelte';
  import Invitation from '../invitation/Invitation.svelte';
  import type { Remembered } from '../joining/memory.ts';
  import { useShowcase } from '../showcase.ts';
  import AwayFromTable from './AwayFromTable.svelte';
  import Backups from './Backups.svelte';
  import Banner from './Banner.svelte';
  import HostedTables from './HostedTables.svelte';
  import JoinByLink from './JoinByLink.svelte';
  import NewTable from './NewTable.svelte';
  import { Shelf } from './shelf.svelte.ts';
  import TableCard from './TableCard.svelte';

  const { RuleBooks } = useShowcase();
  const shelf = new Shelf();
  const wide = new MediaQuery('min-width: 1200px');

  let joining = $state(false);
  let inviting = $state(false);
  let kept = $state.raw<Remembered | null>(null);
  let picked = $state.raw<Remembered>();

  /** The latest table that this browser runs, unless a later one has yet to answer. */
  const latestRun = $derived.by(() => {
    const first = shelf.tables.find(({ pass }) => shelf.mayRun(pass.table));
    return first && shelf.replyFor(first) && first;
  });
  const beside = $derived(wide.current ? (picked ?? latestRun) : undefined);

  function invite(table: Remembered): void {
    picked = table;
    inviting = !wide.current;
  }

  function closeKeeping(): void {
    kept = null;
    picked = undefined;
    refresh();
  }

  function refresh(): void {
    void server.refresh();
    void shelf.refresh();
  }

  onMount(refresh);
</script>

{#snippet invitation(session: Session)}<Invitation {session} withKnocks />{/snippet}

<Title />

<div class="lobby">
  <header>
    <Logo />
    <Later load={RuleBooks} quiet />
    {#if server.info?.canCreate && wide.current}<ImportTable />{/if}

    <button class="button" onclick={() => (joining = true)}>
      <LogIn size={16} /> Join with a link
    </button>
  </header>

  <main>
    <Banner askForLink={() => (joining = true)} />
    <div class="heading">
      <h2>Your tables</h2>
      {#if server.info?.canCreate && !wide.current}<ImportTable />{/if}
    </div>
    {#if server.info?.backups}<Backups status={server.info.backups} />{/if}
    {#if server.problem}
      <div class="problem">
        <Warning alert>{server.problem}</Warning>
        <button class="button" onclick={refresh}>Try again</button>
      </div>
    {/if}
    <div class="cards">
      {#each shelf.tables as table (table.pass.table)}
        <TableCard
          {table}
          reply={shelf.replyFor(table)}
          selected={table === beside}
          invite={() => invite(table)}
          keep={() => (kept = table)}
          forget={() => shelf.forget(table)}
        />
      {:else}
        <p class="empty quiet">
          <b class="display">No tables in this browser</b>
          Those that you start or join will wait for you here.
          {#if server.info?.isHost}Any others on this server are listed below.{/if}
        </p>
      {/each}
      {#if server.info}<NewTable info={server.info} />{/if}
    </div>
    {#if server.info?.isHost}<HostedTables info={server.info} {shelf} changed={refresh} />{/if}

    <footer class="quiet">
      Art by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>,
      under
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </footer>
  </main>

  {#if beside}
    <aside class="paper">
      {#key beside}<AwayFromTable pass={beside.pass} children={invitation} />{/key}
    </aside>
  {/if}
</div>

{#if kept}
  <Dialog bind:open={() => true, closeKeeping} title="This table" width={460}>
    <AwayFromTable pass={kept.pass}>
      {#snippet children(session)}<Export {session} close={closeKeeping} />{/snippet}
    </AwayFromTable>
  </Dialog>
{/if}
<Dialog bind:open={joining} title="Join with a link"><JoinByLink /></Dialog>

<Dialog bind:open={inviting} title="Invite friends" paper width={380}>
  {#if picked}<AwayFromTable pass={picked.pass} children={invitation} />{/if}
</Dialog>

<style>
  .lobby {
    --gutter: clamp(var(--space-4), 5vw, var(--space-12));
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    max-width: 1680px;
    margin-inline: auto;
    padding: 0 var(--gutter) var(--space-8);
    isolation: isolate;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    height: 88px;
    gap: var(--space-2);
  }

  header button {
    background: var(--raised);
  }

  h2 {
    margin: var(--space-2) 0 var(--space-4);
    font-size: var(--text-2xl);
  }

  .cards {
    display: grid;
    grid-auto-rows: minmax(316px, auto);
    grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
    gap: var(--space-4);
  }

  .empty {
    display: grid;
    grid-column: 1 / -2;
    place-content: center;
    gap: var(--space-2);
    padding: var(--space-6);
    border: 1.5px dashed var(--line);
    border-radius: var(--radius-xl);
    text-align: center;
    text-wrap: balance;
  }

  .empty b {
    font-size: var(--text-xl);
  }

  footer {
    margin-top: var(--space-4);
    font-size: var(--text-xs);
  }

  .problem {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    margin-bottom: var(--space-4);
  }

  aside {
    position: sticky;
    top: var(--space-4);
    display: flex;
    flex-direction: column;
    width: 348px;
    height: clamp(480px, 100dvh - 120px, 900px);
    margin-left: var(--space-8);
    padding: var(--space-5) var(--space-6);
    overflow-y: auto;
    border-radius: var(--radius-xl);
    box-shadow: 0 20px 50px #000a;
    scrollbar-width: thin;
  }

  @media (max-width: 659px) {
    header {
      height: 72px;
    }

    .cards {
      grid-auto-rows: auto;
    }

    .empty {
      grid-column: auto;
    }
  }

  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
