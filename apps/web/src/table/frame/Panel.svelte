<!-- What a tab shows, in either layout. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Party from '../creatures/Party.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import type { PanelName } from './panel-list.ts';

  const { name }: { name: PanelName } = $props();
  const top = useTabletop();
</script>

{#if name === 'Sheet' && top.own[0]}
  <SheetPanel creature={top.own[0]} />
{:else if name === 'Party'}
  <Party />
{:else if name === 'Monsters' && top.gm}
  <Later load={() => import('../creatures/Monsters.svelte')} />
{:else if name === 'Scenes' && top.gm}
  <Later load={() => import('../board/ScenesPanel.svelte')} />
{:else if name === 'People'}
  <Later load={() => import('../people/People.svelte')} quiet />
{:else if name === 'Journal'}
  <Later load={() => import('../journal/list/JournalPanel.svelte')} />
{:else if name === 'Chat'}
  <Later load={() => import('../spectators/SpectatorChat.svelte')} />
{:else}
  <LogPanel />
{/if}
