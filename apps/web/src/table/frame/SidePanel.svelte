<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useLogSight } from '../log/log-sight.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';
  import { type PanelName, panelsOf } from './panel-list.ts';
  import Panel from './Panel.svelte';
  import { usePanels } from './panels.svelte.ts';

  interface Props {
    /** Folded, it is only its tabs, any of which unfolds it. */
    folded: boolean;
    /** The log has a place of its own. */
    logApart: boolean;
  }

  const { folded, logApart }: Props = $props();
  const [top, panels, sight, bookmark] = [useTabletop(), usePanels(), useLogSight(), useBookmark()];

  const fighting = $derived(top.fight !== null);
  const isGm = $derived(top.gm !== null);
  const hasStory = $derived(bookmark.passage !== null);
  // It follows the game when a fight starts or ends, and the user in between.
  let chosen = $derived<PanelName>(fighting || !isGm || hasStory ? 'Log' : 'Monsters');

  const tabs = $derived(panelsOf(top).filter((name) => name !== 'Log' || !logApart));
  /** One's own sheet is in one place at a time. */
  const isBeside = $derived(chosen === 'Sheet' && panels.reading === top.own[0]?.id);
  const tab = $derived(tabs.includes(chosen) && !isBeside ? chosen : logApart ? 'Party' : 'Log');

  function open(name: PanelName): void {
    if (tabs.includes(name)) chosen = name;
    if (isBeside) panels.reading = null;
    panels.unfold(panels.right);
  }

  panels.bringUp = (name) => {
    if (name !== 'Map') open(name);
  };
</script>

<aside class={{ folded, wanted: tab !== 'Log' || sight.query }} aria-label="Panels">
  <Tabs.Root bind:value={() => tab, (name: string) => open(name as PanelName)} class="side-tabs">
    <Tabs.List aria-label="Panels">
      {#each tabs as name (name)}
        <Tabs.Trigger value={name} onclick={() => open(name)}>
          {name}{#if name === 'Log' && sight.unread}<i>
              <span class="unseen">: new messages</span>
            </i>{/if}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
    <!-- Folded, nothing is drawn, so that the log knows that it is out of sight. -->
    <Tabs.Content value={tab}>
      {#if !folded}<Panel name={tab} />{/if}
    </Tabs.Content>
  </Tabs.Root>
</aside>

<style>
  aside {
    flex: 1 1 0;
    min-height: 150px;
    overflow: hidden;
  }

  /* Beside a task, the log gives way. What its user has opened does not. */
  .wanted {
    min-height: min(45%, 340px);
  }

  aside:has(:global([aria-label='Dice tray'][aria-expanded='true'])) {
    min-height: min(55%, 380px);
  }

  aside.folded {
    flex: none;
    min-height: 0;
  }

  aside :global(.side-tabs),
  aside :global([role='tabpanel']) {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  aside :global([role='tabpanel']) {
    overflow-y: auto;
    outline-offset: -2px;
  }

  .folded :global([role='tabpanel']) {
    display: none;
  }

  aside :global([role='tablist']) {
    display: flex;
    flex: none;
    padding-right: var(--space-1);
    box-shadow: inset 0 -1px var(--line);
  }

  aside :global([role='tab']) {
    position: relative;
    flex: 1 0 auto;
    min-width: var(--touch);
    height: var(--touch);
    outline-offset: -4px;
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 700;
    text-align: center;
  }

  aside:not(.folded) :global([role='tab'][aria-selected='true']) {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--text);
  }

  i {
    position: absolute;
    top: 8px;
    right: 4px;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
