<!-- What must not be missed. It has a strip of its own, and all else makes room below it. -->
<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { untrack } from 'svelte';
  import { awaitedOf, isAtTheDoor } from '../../shell/connection/awaited.ts';
  import type { Session } from '../../shell/connection/session.svelte.ts';
  import { ownsTable } from '../../shell/invitation/company.ts';
  import { owesRecovery } from '../../shell/joining/memory.ts';
  import { ADDRESS_ENDS } from '../../ui/base.ts';
  import Later from '../../ui/Later.svelte';
  import { overlays } from '../../ui/overlays.svelte.ts';

  const { session }: { session: Session } = $props();

  const { outbox } = $derived(session);
  const awaited = $derived(awaitedOf(session.seen));
  const fighting = $derived(Boolean(session.seen.table?.fight));
  const prompt = $derived(session.seen.seat?.prompts.find(({ id }) => id === awaited));

  const arriving = $derived(
    Object.values((session.seen.seat?.gm && session.seen.table?.creatures) ?? {}).filter(
      ({ benched }) => benched === 'arriving',
    ),
  );

  /** How things stood when the table was last in sight. */
  let known = $state.raw(untrack(() => ({ awaited, fighting })));
  let height = $state(0);

  const isOwner = $derived(ownsTable(session.seen));
  const cameAsOwner = untrack(() => isOwner);
  let offersRecovery = $derived(isOwner && (!cameAsOwner || owesRecovery(session.pass.table)));

  $effect(() => {
    if (!overlays.any) known = { awaited, fighting };
    else if (!fighting && untrack(() => known.fighting)) known = { awaited: null, fighting };
  });

  const call = $derived.by(() => {
    if (!overlays.any) return null;
    const isNew = awaited !== null && awaited !== known.awaited;
    if (isNew && prompt) return { lead: 'A question for you.', words: prompt.title };
    const words = isNew ? 'The table waits for your move.' : '';
    if (fighting && !known.fighting) return { lead: 'A fight has begun.', words };
    if (!isNew) return null;
    if (!session.seen.table?.fight?.list) return { lead: 'A new round.', words };
    return { lead: session.seen.seat?.gm ? 'A player is done.' : 'Your turn.', words };
  });

  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--alerts', `${height}px`);
    return () => style.removeProperty('--alerts');
  });
</script>

<section aria-label="Alerts" bind:offsetHeight={height}>
  {#if session.seen.status.is === 'offline'}
    <div>
      <WifiOff size={18} />
      <p role="alert">
        <b>Connection lost.</b>
        {#if outbox.late.length > 0}
          <span class="clipped">
            Waiting to be sent: {outbox.late.map(({ words }) => words).join(' · ')}
          </span>
        {:else if ADDRESS_ENDS}
          <span>
            If it does not come back, the address has changed: ask the GM for the new link.
          </span>
        {:else}
          <span class="clipped">What you do now is sent when it is back.</span>
        {/if}
      </p>
    </div>
  {/if}
  {#if session.seen.table?.paused}
    <div class="call">
      <Later load={() => import('./Paused.svelte')} props={{ session }} quiet />
    </div>
  {/if}
  {#if call}
    <div class="call">
      <BellRing size={18} />
      <p role="alert"><b>{call.lead}</b> <span class="clipped">{call.words}</span></p>
      <button class="button main" onclick={() => overlays.closeAll()}>Go to the table</button>
    </div>
  {/if}
  {#each session.seen.seat?.exitRequests ?? [] as request (request.creature)}
    <div class="call">
      <Later
        load={() => import('../dungeon/ExitQuestion.svelte')}
        props={{ session, request }}
        quiet
      />
    </div>
  {/each}
  {#if isAtTheDoor(session.seen)}
    <div class="call">
      <Later
        load={() => import('../../shell/invitation/Knocks.svelte')}
        props={{ session }}
        quiet
      />
    </div>
  {/if}
  {#if arriving.length > 0}
    <div class="call">
      <Later
        load={() => import('../groups/Arrivals.svelte')}
        props={{ session, heroes: arriving }}
        quiet
      />
    </div>
  {/if}
  {#if offersRecovery}
    <div class="call">
      <Later
        load={() => import('../../shell/seat/RecoveryOffer.svelte')}
        props={{ session, close: () => (offersRecovery = false) }}
        quiet
      />
    </div>
  {/if}
  {#each outbox.setAside as unsent (unsent.id)}
    <div role="group" aria-label="Not sent">
      <TriangleAlert size={18} />
      <p role="alert">
        <b>Not sent:</b> <q>{unsent.words}</q> <span>{unsent.refusal?.reason}</span>
      </p>
      {#each unsent.refusal?.choices ?? [] as { label, command }, index (index)}
        <button class="button" onclick={() => outbox.sendAgain(unsent, command)}>{label}</button>
      {:else}
        <button class="button" onclick={() => outbox.sendAgain(unsent)}>Send now</button>
      {/each}
      <button class="button bare" onclick={() => outbox.discard(unsent)}>Discard</button>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 70;
    inset: 0 0 auto;
    max-height: 35dvh;
    overflow-y: auto;
    pointer-events: auto;
  }

  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid;
    background: var(--warn-wash);
    color: var(--warn);
  }

  div:first-child {
    padding-top: calc(var(--space-1) + env(safe-area-inset-top));
  }

  [role='group'] {
    flex-wrap: wrap;
  }

  .call {
    background: var(--gold-wash);
    color: var(--gold);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    min-width: 0;
    padding: var(--space-1) 0;
    overflow-wrap: anywhere;
  }

  span,
  q,
  .button:not(.main, .bare) {
    color: var(--text);
  }
</style>
