<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import { followAction } from '../../map/board/follow-action.svelte.ts';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { awaitedOf } from '../../shell/connection/awaited.ts';
  import { Session } from '../../shell/connection/session.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Board from '../board/Board.svelte';
  import Party from '../creatures/Party.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { wide } from '../frame/screen.ts';
  import Log from '../log/Log.svelte';
  import FightTrack from '../round/FightTrack.svelte';
  import Lull from '../round/Lull.svelte';
  import { Playback } from './playback.svelte.ts';
  import Timeline from './Timeline.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    playback: Playback;
    live: Session;
    close: () => void;
    seeAs: (seat: string | undefined) => void;
  }

  const { playback, live, close, seeAs }: Props = $props();
  const top = useTabletop();
  const panels = usePanels();

  const isGm = $derived(Boolean(live.seen.seat?.gm));
  const players = $derived(
    Object.entries(live.seen.table?.seats ?? {}).filter(([, { role }]) => role === 'player'),
  );
  const reading = $derived(top.table.creatures[panels.reading ?? '']);
  const isAwaited = $derived(awaitedOf(live.seen) !== null);

  let side = $state(0);
  let tab = $state(untrack(() => (isGm && wide.current ? 'Timeline' : 'Log')));

  followAction(top, useMapDesk());
</script>

<div class="frame">
  <div class="map">
    <Board
      inset={wide.current
        ? { top: 150, right: side + 16, bottom: 140, left: 16 }
        : { top: 76, right: 8, bottom: 24, left: 8 }}
    />
  </div>
  <div class="top">
    {#if top.fight}<FightTrack fight={top.fight} phone={!wide.current} />{:else}<Lull />{/if}
  </div>
  <nav class="floating" aria-label="Replay">
    <button class={['button', { main: isAwaited }]} onclick={close}>
      <ArrowLeft size={16} />
      {isAwaited ? 'Your move: back to the table' : 'Back to the table'}
    </button>
    {#if isGm}
      <select
        class="field"
        aria-label="Replay as"
        value={playback.session.pass.as ?? ''}
        onchange={({ currentTarget }) => seeAs(currentTarget.value || undefined)}
      >
        <option value="">As the GM</option>
        {#each players as [id, { name }] (id)}<option value={id}>As {name}</option>{/each}
        <option value="spectator">As a spectator</option>
      </select>
    {:else}
      <span class="quiet clipped">
        {playback.outline.seesAll ? 'All that the GM saw' : 'Replay'}
      </span>
    {/if}
  </nav>
  <aside class="floating" bind:offsetWidth={side}>
    {#if top.table.group}<p class="quiet clipped">Group: {top.table.group}</p>{/if}
    <div class="tabs">
      <Tabs
        label="Panels"
        names={['Log', 'Timeline', 'Party', 'Journal']}
        bind:open={() => tab, (name: string) => ([tab, panels.reading] = [name, null])}
      />
    </div>
    <div class="panel">
      {#if reading}
        {#key reading.id}<SheetPanel
            creature={reading}
            onclose={() => (panels.reading = null)}
          />{/key}
      {:else if tab === 'Timeline'}
        <Timeline {playback} />
      {:else if tab === 'Party'}
        <Party />
      {:else if tab === 'Journal'}
        <Later load={() => import('../journal/list/JournalPanel.svelte')} />
      {:else}
        <Log />
      {/if}
    </div>
  </aside>
  <div class="bottom">
    <Transport {playback} {close} canRewind={isGm && !playback.session.pass.as} />
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: 'top top' auto 'nav side' minmax(0, 1fr) 'bottom side' auto / minmax(0, 1fr) var(
        --panel-width
      );
    gap: var(--space-4);
    height: 100%;
    padding: 14px var(--space-4) var(--space-4);
  }

  .frame > * {
    position: relative;
  }

  .frame > .map {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .top {
    grid-area: top;
  }

  nav {
    display: flex;
    grid-area: nav;
    align-items: center;
    place-self: start;
    gap: 6px;
    max-width: 100%;
    padding: 4px;
    border-radius: var(--radius-lg);
  }

  nav span {
    padding: 0 var(--space-2);
  }

  aside,
  .panel {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  aside {
    grid-area: side;
    overflow: hidden;
  }

  p {
    flex: none;
    padding: var(--space-2) var(--space-4) 0;
  }

  .tabs {
    padding: 0 var(--space-4);
  }

  .panel {
    flex: 1;
    overflow-y: auto;
  }

  .bottom {
    grid-area: bottom;
  }

  @media (max-width: 899px), (max-height: 519px) {
    .frame {
      grid-template: 'top' auto 'nav' minmax(0, 1fr) 'side' minmax(0, 0.9fr) 'bottom' auto / minmax(
          0,
          1fr
        );
      gap: 0;
      padding: 0;
    }

    .frame > .map {
      position: relative;
      grid-area: nav;
      margin: -20px 0;
    }

    .top {
      z-index: 1;
    }

    nav {
      margin: var(--space-2);
    }

    aside {
      border-radius: var(--radius-xl) var(--radius-xl) 0 0;
    }
  }

  /* A phone on its side. */
  @media (max-height: 519px) and (min-width: 560px) {
    .frame {
      grid-template:
        'top top' auto 'nav side' minmax(0, 1fr) 'bottom side' auto / minmax(0, 1fr)
        280px;
    }
  }
</style>
