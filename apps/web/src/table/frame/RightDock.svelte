<!-- What there is to decide and to read, in one column, so that none of it lies on the map. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Hint from '../help/Hint.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import Lull from '../round/Lull.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import DockEdge from './DockEdge.svelte';
  import { usePanels } from './panels.svelte.ts';
  import { large } from './screen.ts';
  import SidePanel from './SidePanel.svelte';
  import type { Task } from './task.ts';
  import ToolCalls from './ToolCalls.svelte';
  import YourMove from './YourMove.svelte';

  interface Props {
    task: Task;
    /** The task shows even so. */
    folded: boolean;
    hinting: boolean;
  }

  const { task, folded, hinting }: Props = $props();
  const [top, panels] = [useTabletop(), usePanels()];
  const { Status } = useRuleSet();

  let width = $state(0);

  const logApart = $derived(large.current && !folded);
</script>

<div
  class={['dock', { folded }]}
  style:width={folded && !task ? 'var(--panel-width)' : panels.right.widthOf()}
  bind:offsetWidth={width}
>
  {#if !top.fight}<Lull>
      {#if Status}<Status />{/if}
    </Lull>{/if}
  <div class="calls"><ToolCalls /></div>
  {#if hinting}<Hint />{/if}
  {#if task}
    <div class={['task', { urgent: task === 'answer' }]}><YourMove {task} foldable /></div>
  {/if}
  <SidePanel {folded} {logApart} />
  {#if logApart}<div class="log"><LogPanel /></div>{/if}
  {#if !folded}<DockEdge dock={panels.right} what="the panels" {width} />{/if}
</div>

<style>
  .dock {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--panel);
    box-shadow: var(--shadow-float);
    pointer-events: auto;
  }

  /* Its parts are set apart by a line, where on a phone they float. */
  .dock > :global(:is(section, aside, .task)) {
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    box-shadow: none;
  }

  .calls:has(:global(button)) {
    padding: 6px;
    border-bottom: 1px solid var(--line);
  }

  .folded {
    height: auto;
    min-height: 0;
    overflow: hidden;
    border-radius: 0 0 0 var(--radius-lg);
  }

  .task,
  .log {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }

  .log {
    flex: 1.3 1 0;
    min-height: 220px;
  }

  .dock > .urgent {
    border: 2px solid var(--gold);
  }
</style>
