<!-- The map fills the window, and everything else docks at its edges. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Board from '../board/Board.svelte';
  import ToolChoices from '../board/ToolChoices.svelte';
  import GroupStrip from '../groups/GroupStrip.svelte';
  import Hint from '../help/Hint.svelte';
  import { useChoices } from '../planning/choices.ts';
  import Orders from '../planning/Orders.svelte';
  import FightTrack from '../round/FightTrack.svelte';
  import { useBookmark } from '../story/bookmark.svelte.ts';
  import { usePanels } from './panels.svelte.ts';
  import { papersOf } from './papers.ts';
  import RightDock from './RightDock.svelte';
  import { roomy } from './screen.ts';
  import { taskOf } from './task.ts';
  import WideBar from './WideBar.svelte';

  const [top, panels, bookmark] = [useTabletop(), usePanels(), useBookmark()];
  const choices = useChoices();

  /** Round what floats, in pixels. */
  const GAP = 8;
  /** What a dock's handle or the zoom takes of the map, less the room that a token has round it. */
  const EDGE = 36;
  /** The height of a folded dock, and that which is kept for the bar of orders. */
  const [TABS, ORDERS] = [52, 60];
  const pinches = new MediaQuery('pointer: coarse');

  $effect(() => {
    if (bookmark.open) untrack(() => panels.putOnTop('story'));
  });

  const task = $derived(taskOf(top, choices));
  /** In a fight the dock has no height to spare for a hint. */
  const hintOnMap = $derived(task !== null && top.fight !== null);
  const papers = $derived(papersOf(top, panels, bookmark));
  const leftFolded = $derived(
    panels.left.folded || (!roomy.current && panels.latest !== panels.left),
  );
  const hasLeft = $derived(papers.length > 0 && !leftFolded);
  const rightFolded = $derived(panels.right.folded || (!roomy.current && hasLeft));

  const size = $state({ track: 0, bars: 0, bottom: 0, left: 0, right: 0, column: 0, frame: 0 });
  /** A short column at the right leaves more of the map below it than beside it. */
  const isShort = $derived(size.column < size.frame / 3);
  const inset = $derived.by(() => {
    const bars = Math.max(
      size.bars + (papers.length > 0 && leftFolded ? TABS : 0),
      isShort ? size.column : 0,
    );
    return {
      top: 2 * GAP + size.track + bars,
      right: GAP + (isShort ? 0 : size.right) + EDGE,
      bottom: GAP + Math.max(size.bottom, top.givesOrders ? ORDERS : 0),
      left: GAP + (hasLeft ? size.left + EDGE : 0),
    };
  });
</script>

<div class="frame" bind:offsetHeight={size.frame}>
  <div class="track" bind:offsetHeight={size.track}>
    {#if top.fight}<FightTrack fight={top.fight} />{/if}
  </div>
  <div class="middle">
    <div class="bars" bind:offsetHeight={size.bars}><WideBar /><GroupStrip /><ToolChoices /></div>
    <div class="left" bind:offsetWidth={size.left}>
      {#if papers.length > 0}
        <Later
          load={() => import('./LeftDock.svelte')}
          props={{ papers, folded: leftFolded }}
          quiet
        />
      {/if}
    </div>
    <div class="bottom" bind:offsetHeight={size.bottom}>
      {#if top.gm}<Later load={() => import('../../map/scenes/Backstage.svelte')} quiet />{/if}
      {#if top.seat?.exits}<Later load={() => import('../dungeon/ExitOffers.svelte')} quiet />{/if}
      {#if hintOnMap}<Hint />{/if}
      <Orders />
    </div>
  </div>
  <div
    class={['right', { folded: rightFolded }]}
    bind:offsetWidth={size.right}
    bind:offsetHeight={size.column}
  >
    <RightDock {task} folded={rightFolded} hinting={!hintOnMap} />
  </div>
</div>

<!-- Last, so that a keyboard need not pass every token on its way to the controls. -->
<Board {inset} zoomAt={pinches.current ? null : GAP + (isShort ? 0 : size.right)} />

<style>
  .frame {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    grid-template: 'track track' auto 'middle right' minmax(0, 1fr) / minmax(0, 1fr) auto;
    pointer-events: none;
  }

  .track {
    z-index: 1;
    grid-area: track;
  }

  .track > :global(section) {
    border-radius: 0;
    box-shadow: none;
    pointer-events: auto;
  }

  .middle,
  .bars,
  .bottom {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .middle {
    grid-area: middle;
    padding: var(--space-2);
  }

  .left {
    display: flex;
    flex: 1;
    align-self: start;
    min-height: 0;
  }

  /* It leaves the corner to the zoom. */
  .bottom {
    align-items: center;
    justify-content: end;
    padding-right: calc(var(--touch) + var(--space-2));
  }

  .bottom > :global(*) {
    max-width: 100%;
  }

  .right {
    grid-area: right;
  }

  .right.folded {
    display: flex;
    align-self: start;
    max-height: 100%;
  }

  @media (pointer: coarse) {
    .bottom {
      padding-right: 0;
    }
  }
</style>
