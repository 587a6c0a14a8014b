<!-- One thing at a time, over a map that stays where it was left. -->
<script lang="ts">
  import { chatIsOn } from '../spectators/chat-is-on.ts';
  import Orders from '../planning/Orders.svelte';
  import Hint from '../help/Hint.svelte';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import MapBar from '../board/MapBar.svelte';
  import Party from '../creatures/Party.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import Log from '../log/Log.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import { useChoices } from '../planning/choices.ts';
  import ReadyButton from '../planning/ReadyButton.svelte';
  import Lull from '../round/Lull.svelte';
  import PhoneTrack from '../round/PhoneTrack.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import type { PhoneTab } from './phone-tab.ts';
  import PhoneTabs from './PhoneTabs.svelte';
  import SceneBar from './SceneBar.svelte';
  import { taskOf } from './task.ts';
  import ToolCalls from './ToolCalls.svelte';
  import YourMove from './YourMove.svelte';
  import { usePanels } from './panels.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';
  import { useLogSight } from '../log/log-sight.svelte.ts';

  const top = useTabletop();
  const sight = useLogSight();
  const bookmark = useBookmark();
  const panels = usePanels();
  const choices = useChoices();
  const desk = useMapDesk();

  let tab = $state<PhoneTab>(top.seat ? 'Act' : 'Map');
  let covered = $state(0);
  let overhead = $state(48);

  const task = $derived(taskOf(top, choices, bookmark));
  const tabs = $derived<PhoneTab[]>(
    top.seat
      ? ['Act', 'Map', top.gm ? 'Monsters' : 'Sheet', 'Party', 'Notes', 'Log']
      : ['Map', 'Party', 'Notes', 'Log', ...(chatIsOn(top) ? ['Chat' as const] : [])],
  );
  const reading = $derived(top.table.creatures[panels.reading ?? '']);
  const filled = $derived(task === 'plan' || task === 'pick-hero');
  const page = $derived(
    reading ? 'Reading' : tab === 'Map' || (tab === 'Act' && !filled) ? null : tab,
  );
  const asked = $derived(top.prompt && top.isForMe(top.prompt) ? top.prompt.id : null);

  function open(next: PhoneTab): void {
    tab = next;
    desk.mode = 'select';
    panels.reading = null;
  }

  $effect(() => {
    if (desk.mode !== 'select') tab = 'Map';
  });

  $effect(() => {
    if (bookmark.open) untrack(() => open('Act'));
  });

  // The table cannot go on without the answer, so a question comes to the front.
  $effect(() => {
    if (asked) untrack(() => open('Act'));
  });
</script>

<div class="phone">
  <div class="top">
    {#if top.fight}
      <PhoneTrack fight={top.fight} chosen={choices.hero.option?.phase ?? null} />
    {:else}
      <Lull />
    {/if}
  </div>

  <div class="stage">
    <div class="board" inert={page !== null}>
      <Board inset={{ top: 28 + overhead, right: 8, bottom: covered, left: 8 }} />
      <div class="over" bind:clientHeight={overhead}>
        <SceneBar withTools />
        {#if top.table.scene && tab === 'Map'}<MapBar scene={top.table.scene} />{/if}
        {#if top.gm && desk.tool === null}<Later
            load={() => import('../../map/scenes/Backstage.svelte')}
            quiet
          />{/if}
        <ToolCalls />
      </div>
      <div
        class={['drawer', { asking: task === 'answer', telling: task === 'story' }]}
        bind:clientHeight={covered}
      >
        {#if page === null && task !== 'story'}<div class="hint"><Hint /></div>{/if}
        {#if page === null && tab === 'Act' && task}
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
        {:else if page === 'Sheet' && top.mine[0]}
          <SheetPanel creature={top.mine[0]} />
        {:else if page === 'Sheet'}
          <YourMove task="pick-hero" />
        {:else if page === 'Monsters' && top.gm}
          <Later load={() => import('../creatures/Monsters.svelte')} />
        {:else if page === 'Party'}
          <Party />
          <Later load={() => import('../people/People.svelte')} quiet />
        {:else if page === 'Notes'}<Later
            load={() => import('../notes/Notes.svelte')}
          />{:else if page === 'Chat'}<Later
            load={() => import('../spectators/SpectatorChat.svelte')}
          />{:else}
          <LogPanel />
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

  .drawer.asking {
    max-height: 88%;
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
</style>
