<!-- The row of tools over a wide map. -->
<script lang="ts">
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Tv from '@lucide/svelte/icons/tv';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import ToolRow from '../../ui/ToolRow.svelte';
  import { useCommands } from './commands.ts';
  import { usePanels } from './panels.svelte.ts';
  import SceneBar from './SceneBar.svelte';
  import { large } from './screen.ts';

  const [top, panels] = [useTabletop(), usePanels()];
  const commands = useCommands();

  const { lead, map, rareOnMap, game, table, search } = $derived(commands());
  const { spectators } = $derived(top.session.seen.presence);
  const watchers = $derived(
    top.gm && spectators > 0
      ? [{ label: `${spectators} watching`, icon: Tv, choose: () => (panels.tool = 'Spectators') }]
      : [],
  );
  // A player is called to a tool when it matters, so theirs can wait in the menu.
  const [shown, rest] = $derived(
    top.gm || large.current ? [game, rareOnMap] : [[], [...game, ...rareOnMap]],
  );
</script>

<SceneBar>
  <ToolRow label="Tools" tools={[...lead, ...watchers, ...map, ...shown]} {rest} />
  {#snippet menus()}
    <button class="button bare named" title={search.keys} onclick={() => search.choose()}>
      <search.icon size={18} />{search.label}
    </button>
    <Menu label="Table menu" class="button bare named" items={table}>
      {#snippet trigger()}<MenuIcon size={18} />Menu{/snippet}
    </Menu>
  {/snippet}
</SceneBar>
