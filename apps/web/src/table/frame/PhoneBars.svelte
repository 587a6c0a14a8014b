<!-- What lies over the top of a phone's map. -->
<script lang="ts">
  import MenuIcon from '@lucide/svelte/icons/menu';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Menu from '../../ui/Menu.svelte';
  import ToolRow from '../../ui/ToolRow.svelte';
  import ToolChoices from '../board/ToolChoices.svelte';
  import { useCommands } from './commands.ts';
  import SceneBar from './SceneBar.svelte';
  import ToolCalls from './ToolCalls.svelte';

  /** The map is all that is on screen. */
  const { onMap }: { onMap: boolean } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const commands = useCommands();

  const { lead, map, rareOnMap, game, table, search } = $derived(commands());
</script>

<SceneBar>
  {#if lead.length > 0}<div class="lead">
      <ToolRow label="The GM’s tools" tools={lead} rest={[]} />
    </div>{/if}
  {#snippet menus()}
    <Menu label="Tools" class="button bare named" items={[search, ...game, ...table]}>
      {#snippet trigger()}<MenuIcon size={18} />Tools{/snippet}
    </Menu>
  {/snippet}
</SceneBar>
{#if onMap && map.length > 0}
  <div class="floating"><ToolRow label="Map tools" tools={map} rest={rareOnMap} /></div>
  <ToolChoices />
{/if}
{#if top.gm && desk.tool === null}
  <Later load={() => import('../../map/scenes/Backstage.svelte')} quiet />
{/if}
{#if top.seat?.exits}<Later load={() => import('../dungeon/ExitOffers.svelte')} quiet />{/if}
<ToolCalls />

<style>
  /* Its tools go under More only once the scene's name has given all that it can. */
  .lead {
    min-width: var(--touch);
  }

  .floating {
    width: fit-content;
    max-width: 100%;
    padding: 2px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }
</style>
