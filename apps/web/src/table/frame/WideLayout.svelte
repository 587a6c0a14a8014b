<!-- The map fills the window, and everything else floats at its edges. -->
<script lang="ts">
  import Orders from '../planning/Orders.svelte';
  import Later from '../../ui/Later.svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Hint from '../help/Hint.svelte';
  import Board from '../board/Board.svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import MapBar from '../board/MapBar.svelte';
  import { useChoices } from '../planning/choices.ts';
  import Lull from '../round/Lull.svelte';
  import Track from '../round/Track.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import SceneBar from './SceneBar.svelte';
  import SidePanel from './SidePanel.svelte';
  import { taskOf } from './task.ts';
  import ToolCalls from './ToolCalls.svelte';
  import ToolRail from './ToolRail.svelte';
  import YourMove from './YourMove.svelte';
  import { usePanels } from './panels.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';

  const top = useTabletop();
  const bookmark = useBookmark();
  const panels = usePanels();
  const choices = useChoices();
  const desk = useMapDesk();

  const pinches = new MediaQuery('pointer: coarse');

  const PANEL = 384;
  const RAIL = 62;

  const task = $derived(taskOf(top, choices, bookmark));
  /** A tablet has no room for a panel on both sides of the map. */
  const roomy = new MediaQuery('min-width: 1280px');
  /** There the two take turns, and a new task comes to the front. */
  let taskInFront = $derived(task !== null && task !== 'wait');
  const folded = $derived(!roomy.current && taskInFront && panels.reading === null);
  let below = $state(0);
  let hinted = $state(0);
  const inset = $derived({
    top: desk.mode === 'build' || desk.mode === 'fit' ? 250 : roomy.current ? 160 : 220,
    right: PANEL,
    bottom: Math.max(top.gm || top.followers.length > 0 ? 92 : 16, below + 24) + hinted,
    left: RAIL + (roomy.current && task && task !== 'wait' ? PANEL : 0),
  });
</script>

{#snippet yourMove()}
  {#if task}
    <div class={['floating', 'task', { urgent: task === 'answer' }]}><YourMove {task} /></div>
  {/if}
{/snippet}

<div class="frame">
  <div class="top">
    {#if top.fight}<Track fight={top.fight} />{:else}<Lull />{/if}
  </div>
  <div class="left">
    <div class="bars">
      <SceneBar />{#if top.table.scene}<MapBar scene={top.table.scene} />{/if}
    </div>

    <ToolCalls />
    <div class="hand">
      <ToolRail />
      {#if roomy.current}{@render yourMove()}{/if}
      <div class="hint" bind:clientHeight={hinted}><Hint /></div>
    </div>
  </div>
  <div class="bottom" bind:clientHeight={below}>
    {#if top.gm}<Later load={() => import('../../map/scenes/Backstage.svelte')} quiet />{/if}<Orders
    />
  </div>
  <div class={['right', { folded }]}>
    {#if folded || (!roomy.current && task === 'wait')}
      {@render yourMove()}
    {:else if !roomy.current && task}
      <button
        class="button main"
        onclick={() => {
          panels.reading = null;
          taskInFront = true;
        }}
      >
        Back to {task === 'story' ? 'the story' : 'your move'}
      </button>
    {/if}
    <SidePanel {folded} unfold={() => (taskInFront = false)} />
  </div>
</div>

<!-- Last, so that a keyboard need not pass every token on its way to the controls. -->
<Board {inset} zoomBar={!pinches.current} />

<style>
  .frame {
    position: absolute;
    z-index: 1;
    inset: 14px var(--space-4) var(--space-4);
    display: grid;
    grid-template:
      'top top' auto
      'left right' minmax(0, 1fr)
      'bottom right' auto / minmax(0, 1fr) var(--panel-width);
    gap: var(--space-4);
    pointer-events: none;
  }

  .top {
    grid-area: top;
    pointer-events: auto;
  }

  .left {
    display: flex;
    flex-direction: column;
    grid-area: left;
    gap: 10px;
  }

  .bars {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  .hand {
    display: flex;
    flex: 1;
    align-items: start;
    gap: 10px;
    min-height: 0;
  }

  .task {
    max-height: 100%;
    display: flex;
    flex-direction: column;
    width: var(--panel-width);
    min-height: 0;
    overflow: hidden;
    pointer-events: auto;
  }

  .urgent {
    box-shadow:
      0 0 0 2px var(--gold),
      var(--shadow-float);
  }

  .bottom > :global(*) {
    max-width: 100%;
  }

  .bottom {
    display: flex;
    flex-direction: column;
    grid-area: bottom;
    align-items: center;
    justify-content: end;
    gap: 10px;
    min-height: 40px;
    padding-left: 130px;
  }

  @media (pointer: coarse) {
    .bottom {
      padding-left: 62px;
    }
  }

  .hint {
    align-self: end;
    min-width: 0;
    margin-inline: auto;
  }

  .right {
    display: flex;
    flex-direction: column;
    grid-area: right;
    gap: 10px;
    min-height: 0;
  }

  .right > :global(aside) {
    flex: 1;
    min-height: 0;
  }

  .folded > :global(aside) {
    flex: none;
    order: -1;
    height: auto;
  }

  .right > button {
    pointer-events: auto;
  }
</style>
