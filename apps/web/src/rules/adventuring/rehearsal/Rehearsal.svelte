<script lang="ts">
  import type { Reply } from '@dodeca/client';
  import {
    type Camp,
    campOf,
    NO_FOES_TO_REHEARSE,
    type RehearsalReport,
    tallyOf,
  } from '@dodeca/protocol';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { api } from '../../../shell/connection/api.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import Fates from './Fates.svelte';
  import Rounds from './Rounds.svelte';
  import Verdict from './Verdict.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const selection = useSelection();

  let reply = $state.raw<Reply<RehearsalReport> | null>(null);
  let playing = $state(true);
  let rehearsed = $state.raw(top.table.creatures);

  /** In the party's scene, not if all that are up lie out of its sight, and none is selected. */
  const hasFoes = $derived(
    (top.table.scene !== null && top.table.scene.id !== top.gm?.partyScene) ||
      top.foes.some(
        ({ id, footing, hidden, concealed }) =>
          footing === 'standing' &&
          (!hidden || concealed || selection.has(id) || top.fight?.combatants[id]),
      ),
  );

  async function rehearse(): Promise<void> {
    playing = true;
    rehearsed = top.table.creatures;
    reply = hasFoes
      ? await api.rehearse(top.session.pass, selection.ids)
      : { ok: false, status: 0, reason: NO_FOES_TO_REHEARSE };
    playing = false;
  }

  const namesOn = (camp: Camp, { creatures }: RehearsalReport): string =>
    tallyOf(creatures.flatMap((each) => (campOf(each) === camp ? each.name : [])));

  onMount(() => void rehearse());
</script>

<div class="rehearsal">
  <header>
    <h2>Rehearse</h2>
    <p class="quiet">Only you see this, and nothing at the table changes.</p>
  </header>

  {#if !reply}
    <p class="playing" role="status">
      <span><Art art="d12" size={56} /></span>
      Playing this fight a few hundred times…
    </p>
  {:else if reply.ok}
    <p>
      <b>{namesOn('party', reply.body)}</b> against <b>{namesOn('foes', reply.body)}</b>, in
      {reply.body.scene}.
      <span class="quiet">To try another fight, select one of its monsters first.</span>
    </p>
    <Verdict report={reply.body} />
    <Rounds report={reply.body} />
    <Fates report={reply.body} />
    <section aria-labelledby="assumed">
      <h3 id="assumed">What it assumes</h3>
      <ul class="quiet">
        {#each reply.body.assumptions as assumption (assumption)}
          <li>{assumption}</li>
        {/each}
      </ul>
    </section>
  {:else}
    <Warning alert>{reply.reason}</Warning>
  {/if}

  {#if reply}
    <footer>
      {#if reply.ok && rehearsed !== top.table.creatures}
        <Warning>The table has changed since.</Warning>
      {/if}
      <button class="button bare" onclick={close}>Done</button>
      <button class="button main" aria-disabled={playing} onclick={() => playing || rehearse()}>
        <RotateCw size={16} />
        {playing ? 'Rehearsing…' : 'Rehearse again'}
      </button>
    </footer>
  {/if}
</div>

<style>
  .rehearsal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  .rehearsal :global(h3) {
    margin-bottom: var(--space-2);
    font-size: var(--text-base);
  }

  .playing {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-12) 0;
  }

  .playing span {
    display: grid;
    color: var(--gold);
    animation: tumble calc(3 * var(--time-dice)) var(--ease) infinite;
  }

  ul {
    padding-left: var(--space-4);
    font-size: var(--text-sm);
    list-style: disc;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
  }

  @keyframes tumble {
    to {
      rotate: 1turn;
    }
  }
</style>
