<script lang="ts">
  import { chatIsOn } from '../spectators/chat-is-on.ts';
  import { Tabs } from 'bits-ui';
  import Party from '../creatures/Party.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { usePanels } from './panels.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';
  import { useLogSight } from '../log/log-sight.svelte.ts';

  /** Folded, it is only its tabs, any of which unfolds it. */
  const { folded, unfold }: { folded: boolean; unfold: () => void } = $props();

  const top = useTabletop();
  const sight = useLogSight();
  const bookmark = useBookmark();
  const panels = usePanels();

  const fighting = $derived(top.fight !== null);
  const isGm = $derived(top.gm !== null);
  const hasStory = $derived(bookmark.passage !== null);
  // It follows the game when a fight starts or ends, and the user in between.
  let tab = $derived(fighting || !isGm || hasStory ? 'Log' : 'Monsters');

  const own = $derived(isGm ? undefined : top.mine[0]);
  const tabs = $derived([
    'Log',
    ...(own ? ['Sheet'] : []),
    ...(!top.seat && chatIsOn(top) ? ['Chat'] : []),
    'Party',
    ...(isGm ? ['Monsters', 'Scenes'] : []),
    'Notes',
    'People',
  ]);
  const reading = $derived(top.table.creatures[panels.reading ?? '']);
</script>

<aside class="floating">
  <Tabs.Root bind:value={tab} class="side-tabs">
    <Tabs.List aria-label="Panels">
      {#each tabs as name (name)}
        <Tabs.Trigger
          value={name}
          onclick={() => {
            panels.reading = null;
            unfold();
          }}
        >
          {name}{#if name === 'Log' && sight.unread}<i>
              <span class="unseen">: new messages</span>
            </i>{/if}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
    <Tabs.Content value={tab}>
      {#if folded}<!-- Nothing is drawn, so that the log knows that it is out of sight. -->
      {:else if reading}
        {#key reading.id}
          <SheetPanel creature={reading} onclose={() => (panels.reading = null)} />
        {/key}
      {:else if tab === 'Sheet' && own}
        <SheetPanel creature={own} />
      {:else if tab === 'Party'}
        <Party />
      {:else if tab === 'Monsters' && top.gm}
        <Later load={() => import('../creatures/Monsters.svelte')} />
      {:else if tab === 'Scenes' && top.gm}<Later
          load={() => import('../../map/scenes/Scenes.svelte')}
        />{:else if tab === 'People'}
        <Later load={() => import('../people/People.svelte')} quiet />
      {:else if tab === 'Notes'}<Later
          load={() => import('../notes/Notes.svelte')}
        />{:else if tab === 'Chat'}<Later
          load={() => import('../spectators/SpectatorChat.svelte')}
        />{:else}
        <LogPanel />
      {/if}
    </Tabs.Content>
  </Tabs.Root>
</aside>

<style>
  aside {
    height: 100%;
    overflow: hidden;
    pointer-events: auto;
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

  aside :global([role='tablist']) {
    display: flex;
    justify-content: space-around;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  aside :global([role='tab']) {
    position: relative;
    min-width: var(--touch);
    padding: 15px 4px 11px;
    border-bottom: 2px solid transparent;
    outline-offset: -4px;
    color: var(--text-2);
    font-weight: 600;
    text-align: center;
  }

  aside :global([role='tab'][aria-selected='true']) {
    border-color: var(--gold);
    color: var(--text);
    font-weight: 700;
  }

  i {
    position: absolute;
    top: 12px;
    right: 0;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
