<!-- One thing at a time, over a map that stays where it was left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Board from '../board/Board.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import GroupStrip from '../groups/GroupStrip.svelte';
  import Hint from '../help/Hint.svelte';
  import { useLogSight } from '../log/log-sight.svelte.ts';
  import Log from '../log/Log.svelte';
  import { useChoices } from '../planning/choices.ts';
  import Orders from '../planning/Orders.svelte';
  import ReadyButton from '../planning/ReadyButton.svelte';
  import FightTrack from '../round/FightTrack.svelte';
  import Lull from '../round/Lull.svelte';
  import { chatIsOn } from '../spectators/chat-is-on.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';
  import Panel from './Panel.svelte';
  import { usePanels } from './panels.svelte.ts';
  import { papersOf } from './papers.ts';
  import type { PhoneTab } from './phone-tab.ts';
  import PhoneBars from './PhoneBars.svelte';
  import PhoneTabs from './PhoneTabs.svelte';
  import { taskOf } from './task.ts';
  import YourMove from './YourMove.svelte';

  const top = useTabletop();
  const sight = useLogSight();
  const bookmark = useBookmark();
  const panels = usePanels();
  const choices = useChoices();
  const desk = useMapDesk();

  /** A phone on its side has the drawer beside the map, and not over it. */
  const low = new MediaQuery('(max-height: 519px) and (min-width: 560px)');

  let tab = $state<PhoneTab>(top.seat ? 'Act' : 'Map');
  let covered = $state(0);
  let drawerWidth = $state(0);
  let overhead = $state(48);
  let underfoot = $state(0);

  const telling = $derived(!top.prompt && papersOf(top, panels, bookmark)[0]?.paper === 'story');
  const task = $derived(telling ? null : taskOf(top, choices));
  const tabs = $derived<PhoneTab[]>(
    top.seat
      ? ['Act', 'Map', top.gm ? 'Monsters' : 'Sheet', 'Party', 'Journal', 'Log']
      : ['Map', 'Party', 'Journal', 'Log', ...(chatIsOn(top) ? ['Chat' as const] : [])],
  );
  const reading = $derived(top.table.creatures[panels.reading ?? '']);
  const filled = $derived(task === 'plan' || task === 'pick-hero');
  const page = $derived(
    reading ? 'Reading' : tab === 'Map' || (tab === 'Act' && (!filled || low.current)) ? null : tab,
  );
  const beside = $derived(low.current && covered > 0);
  /** On its side, the drawer has no height to spare for a hint above a choice. */
  const hintOnMap = $derived(low.current && (task === 'plan' || task === 'answer'));
  const asked = $derived(top.prompt && top.isForMe(top.prompt) ? top.prompt.id : null);

  function open(next: PhoneTab): void {
    tab = next;
    desk.mode = 'select';
    panels.reading = null;
  }

  listCommands(() =>
    tabs
      .filter((name) => name === 'Act' || name === 'Map')
      .map((name) => ({ label: name, detail: 'Panel', choose: () => open(name) })),
  );
  panels.bringUp = (name) => {
    if (name === 'Scenes') desk.listing = true;
    else open(name === 'People' ? 'Party' : name);
  };

  $effect(() => {
    if (desk.mode !== 'select') tab = 'Map';
  });

  // An area is laid on the map, and what it was for goes on under Act.
  $effect(() => {
    if (!desk.laying) return;
    panels.reading = null;
    return () => {
      if (tab === 'Map' && desk.mode === 'select' && top.fight) tab = 'Act';
    };
  });

  $effect(() => {
    if (bookmark.open) untrack(() => open('Act'));
  });

  // The table cannot go on without the answer, so a question comes to the front.
  $effect(() => {
    if (asked) untrack(() => open('Act'));
  });
</script>

<div class={['phone', { low: low.current, beside }]}>
  <div class="top">
    <GroupStrip />
    {#if top.fight}
      <FightTrack fight={top.fight} phone chosen={choices.hero.option?.phase} />
    {:else}
      <Lull />
    {/if}
  </div>

  <div class="stage">
    <div class="board" inert={page !== null}>
      <Board
        inset={{
          top: 28 + overhead,
          left: 8,
          ...(beside
            ? { right: drawerWidth, bottom: 8 + underfoot }
            : { right: 8, bottom: covered }),
        }}
      />
      <div class="over" bind:clientHeight={overhead}>
        <PhoneBars onMap={tab === 'Map'} />
      </div>
      <div class="aside" bind:clientHeight={underfoot}>
        {#if hintOnMap}<Hint />{/if}
      </div>
      <div
        class={['drawer', { asking: task === 'answer', telling }]}
        bind:clientHeight={covered}
        bind:clientWidth={drawerWidth}
      >
        {#if page === null && !telling && !hintOnMap}<div class="hint"><Hint /></div>{/if}
        {#if page === null && tab === 'Act' && telling}
          <Later load={() => import('../story/Story.svelte')} />
        {:else if page === null && tab === 'Act' && task}
          <YourMove {task} />
          {#if task === 'wait'}
            {#if choices.monsters.unordered > 0}<Orders />{/if}
            <Log latest />
          {/if}
        {:else if page === null && tab === 'Map' && task === 'plan'}
          <div class="ready"><ReadyButton /></div>
        {:else if page === null && top.seat}
          {#if tab === 'Act'}<Log latest />{/if}
          <Orders />
        {:else if page === null && top.fight}
          <Log latest />
        {/if}
      </div>
    </div>

    {#if page}
      <div class="page">
        {#if reading}
          {#key reading.id}
            <SheetPanel creature={reading} onclose={() => (panels.reading = null)} />
          {/key}
        {:else if page === 'Act'}
          <div class="hint"><Hint /></div>
          <YourMove {task} />
        {:else if page === 'Sheet' && !top.own[0]}
          <YourMove task="pick-hero" />
        {:else if page !== 'Reading'}
          <Panel name={page} />
          {#if page === 'Party'}<Panel name="People" />{/if}
        {/if}
      </div>
    {/if}
  </div>

  <PhoneTabs
    {tabs}
    current={tab}
    calling={filled || asked ? 'Act' : null}
    unread={sight.unread}
    onchoose={open}
  />
</div>

<style>
  .phone {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .top {
    z-index: 1;
  }

  /* It runs up under the rounded corners of the bar above. */
  .stage {
    position: relative;
    margin-top: -20px;
    isolation: isolate;
  }

  .board,
  .page {
    position: absolute;
    inset: 0;
  }

  .over {
    position: absolute;
    inset: 28px var(--space-2) auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    pointer-events: none;
  }

  .drawer {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    max-height: 75%;
    overflow-y: auto;
    border-radius: var(--radius-xl) var(--radius-xl) 0 0;
    background: var(--panel);
  }

  .drawer.telling {
    max-height: 68%;
  }

  .hint:has(:global(aside)) {
    display: grid;
    justify-content: center;
    padding: var(--space-2) var(--space-2) 0;
  }

  /* It leaves the tools, and a row of the map for whoever acts. */
  .drawer.asking {
    max-height: calc(100% - 132px);
  }

  .drawer > :global(.floating) {
    box-shadow: none;
  }

  .ready {
    padding: var(--space-3) var(--space-4) var(--space-1);
  }

  .page {
    --behind: var(--night);
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    border-top: 20px solid var(--night);
    background: var(--night);
  }

  .low {
    --drawer: min(340px, 50vw);
    grid-template: 'tabs top' auto 'tabs stage' minmax(0, 1fr) / auto minmax(0, 1fr);
  }

  .low > :global(nav) {
    flex-direction: column;
    grid-area: tabs;
    width: 64px;
    overflow-y: auto;
  }

  .low > :global(nav > button) {
    min-height: var(--touch);
    padding: 0;
  }

  .low .top > :global(section) {
    border-radius: 0;
  }

  .low .drawer {
    inset: auto 0 0 auto;
    width: var(--drawer);
    max-height: calc(100% - 20px);
    border-radius: var(--radius-lg) 0 0;
  }

  .low .drawer > :global(:has(> [role='log'])) {
    min-height: 56px;
  }

  .aside {
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    pointer-events: none;
  }

  .beside :is(.over, .aside) {
    right: calc(var(--drawer) + var(--space-2));
  }
</style>
