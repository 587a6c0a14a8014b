<!-- Holds the connection to a table for as long as the table is on screen. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../shell/connection/api.ts';
  import { awaitedOf, isAtTheDoor } from '../shell/connection/awaited.ts';
  import { type Doors, Session } from '../shell/connection/session.svelte.ts';
  import Doorstep from '../shell/joining/Doorstep.svelte';
  import { remember, rememberKnock } from '../shell/joining/memory.ts';
  import Parting from '../shell/joining/Parting.svelte';
  import Waiting from '../shell/joining/Waiting.svelte';
  import { ADDRESS_ENDS } from '../ui/base.ts';
  import { inSight } from '../ui/in-sight.ts';
  import Later from '../ui/Later.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { overlays } from '../ui/overlays.svelte.ts';
  import Title from '../ui/Title.svelte';
  import Alerts from './frame/Alerts.svelte';
  import { keepPlace } from './recap/keep-place.svelte.ts';
  import type { RuleSetUi } from './rule-set-ui.ts';
  import { playSound } from './sound/play-sound.svelte.ts';
  import Table from './Table.svelte';

  interface Props {
    pass: Pass;
    loadRuleSet: (id: string) => Promise<RuleSetUi>;
    watching?: boolean;
    /** For a broadcast or a television. */
    stream?: boolean;
  }

  const { pass, loadRuleSet, watching = false, stream = false }: Props = $props();

  /** The GM's look at another's view, on a connection of its own. */
  let borrowed = $state.raw<Session | null>(null);
  let replay = $state.raw<{ start: number | undefined } | null>(null);

  const doors: Doors = {
    viewAs(as) {
      borrowed?.client.close?.();
      borrowed = as === null ? null : new Session({ ...pass, as }, doors);
    },
    lookBack: (start) => (replay = { start }),
  };

  const session = new Session(
    untrack(() => pass),
    doors,
  );
  const shown = $derived(
    borrowed?.seen.table && borrowed.seen.status.is !== 'ended' ? borrowed : session,
  );

  function lookAtTable(): void {
    replay = null;
    doors.viewAs(null);
  }

  overlays.add(() => replay !== null || shown !== session, lookAtTable);

  onDestroy(() => {
    if (session.outbox.late.length > 0)
      notices.show({
        text: 'What was waiting is sent when you go back to the table.',
        tone: 'plain',
      });
    doors.viewAs(null);
    session.client.close?.();
  });

  playSound(session);
  if (!untrack(() => stream)) keepPlace(session);

  const status = $derived(session.seen.status);
  const name = $derived(session.seen.table?.name);
  const rulesId = $derived(session.seen.table?.rules.id);
  const isLetIn = $derived(session.seen.seat !== null);
  const hasSeat = $derived(isLetIn || status.is === 'knocking');
  const isGm = $derived(Boolean(session.seen.seat?.gm));

  $effect(() => {
    if (hasSeat) void api.keepPass(session.pass);
  });

  $effect(() => {
    if (isLetIn) rememberKnock(session.pass.table, null);
  });

  // What was open for the GM is not for a player.
  $effect(() => (isGm ? lookAtTable : undefined));

  $effect(() => {
    if (name) remember(watching ? 'watch' : 'seat', session.pass, name);
  });

  function titleOf(tableName = ''): string {
    if (inSight()) return tableName;
    if (isAtTheDoor(session.seen)) return `● Someone is knocking · ${tableName}`;
    const elsewhere = session.seen.seat?.groups?.some(({ open, waiting }) => waiting && !open);
    return awaitedOf(session.seen) || elsewhere ? `● Your move · ${tableName}` : tableName;
  }
</script>

{#if status.is === 'ended'}
  <Parting {pass} {watching} farewell={status.farewell} tableName={name} />
{:else if rulesId}
  <Title text={titleOf(name)} />
  <Alerts {session} />
  {#await loadRuleSet(rulesId)}
    <Waiting />
  {:then rules}
    {#if replay}
      <Later
        load={() => import('./replay/Replay.svelte')}
        props={{ live: shown, rules, start: replay.start, close: () => (replay = null) }}
      />
    {:else if stream}
      <Table {session} {rules}>
        <Later load={() => import('./spectators/Stream.svelte')} />
      </Table>
    {:else}
      {#key shown}{#key isGm}<Table session={shown} {rules} />{/key}{/key}
    {/if}
  {:catch}
    <Doorstep lead={name} title="The table’s rules could not be fetched">
      <p>The connection dropped, or the server has been updated.</p>
      <button class="button main large" onclick={() => location.reload()}>Reload</button>
    </Doorstep>
  {/await}
{:else if status.is === 'knocking'}
  <Later
    load={() => import('../shell/joining/AtTheDoor.svelte')}
    props={{ pass, tableName: status.tableName, claim: status.claim }}
    quiet
  />
{:else if status.is === 'offline'}
  <Doorstep title="No answer from the server" exit={false}>
    <p>This page keeps trying, and goes in by itself when the server is back.</p>
    <p class="quiet">
      {ADDRESS_ENDS
        ? 'Its address may have changed. Ask the GM for the new link.'
        : 'Check that the server is running, and that you are on the same network.'}
    </p>
  </Doorstep>
{:else}
  <Waiting />
{/if}
