<script lang="ts">
  import { underBase } from '../../ui/base.ts';
  import Later from '../../ui/Later.svelte';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import History from '@lucide/svelte/icons/history';
  import Layers from '@lucide/svelte/icons/layers';
  import MapIcon from '@lucide/svelte/icons/map';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Tv from '@lucide/svelte/icons/tv';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { type Tool, useRuleSet } from '../rule-set-ui.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import { spanOf } from '../../ui/words.ts';
  import { TABLE_TOOLS } from './tools.ts';
  import ViewAs from './ViewAs.svelte';
  import { usePanels } from './panels.svelte.ts';

  /** A phone has no rail, so its tools are in a menu here. */
  const { withTools = false }: { withTools?: boolean } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const panels = usePanels();
  const { Status, tools } = useRuleSet();

  const toolItems = $derived([
    ...itemsOf(withTools ? tools : []),
    {
      label: top.gm ? 'Timeline and replay' : 'Replay',
      icon: History,
      choose: () => top.session.doors.lookBack(),
    },
    ...itemsOf(TABLE_TOOLS),
  ]);
  const { presence, gallery } = $derived(top.session.seen);
  const takeBack = $derived(top.seat?.takeBack);

  function itemsOf(some: Tool[]): MenuItem[] {
    return some
      .filter((tool) => tool.shownTo(top))
      .map(({ name, icon }) => ({ label: name, icon, choose: () => (panels.tool = name) }));
  }

  const { scene } = $derived(top.table);
  const title = $derived(scene?.name ?? 'No map');
  const items = $derived([
    {
      label: 'Scenes',
      detail: 'Draw, generate or import a map',
      icon: Layers,
      choose: () => (desk.listing = true),
    },
    {
      label: scene ? 'Play without a map' : 'Show the map',
      detail: scene ? 'The two sides are lined up instead' : 'Tokens are where they were',
      icon: scene ? Users : MapIcon,
      choose: () => void top.send({ type: 'show-map', on: !scene }),
    },
  ]);
</script>

<nav class="floating" aria-label="Table">
  <a class="button bare square" href={underBase('/')} aria-label="Your tables" title="Your tables">
    <img src={underBase('/dodeca.svg')} alt="" width="26" height="26" />
  </a>
  {#if top.gm}
    <Menu label="Scene: {title}" class="button bare" {items}>
      {#snippet trigger()}
        <span class="display clipped">{title}</span>
        <ChevronDown size={16} />
      {/snippet}
    </Menu>
    <button
      class={['button', Object.keys(top.table.seats).length > 1 ? 'bare' : 'main']}
      onclick={() => (panels.inviting = true)}
    >
      <UserPlus size={16} /> Invite
    </button>
    <Later load={() => import('../../shell/invitation/WatchReach.svelte')} quiet />
    <Later load={() => import('../story/StoryButton.svelte')} quiet />
  {:else}
    <span class="display clipped">{title}</span>
    {#if !top.seat && !top.session.pass.as}<span class="quiet">
        {gallery?.delay ? `Watching, ${spanOf(gallery.delay)} behind` : 'Watching'}
      </span>{/if}
  {/if}
  {#if takeBack}
    <button
      class="button bare"
      title="Take back: {takeBack.label}"
      aria-label="Take back: {takeBack.label}"
      onclick={() => top.send({ type: 'take-back', action: takeBack.action })}
    >
      <Undo2 size={18} />{#if !withTools}Take back{/if}
    </button>
  {/if}
  <ViewAs />
  {#if top.gm && presence.spectators > 0 && !withTools}
    <button
      class="button bare"
      title="Spectators"
      aria-label="{presence.spectators} watching"
      onclick={() => (panels.tool = 'Spectators')}
    >
      <Tv size={16} />
      {presence.spectators}
    </button>
  {/if}
  {#if !withTools}<Status />{/if}
  <Menu label={withTools ? 'Tools' : 'Table menu'} class="button bare square" items={toolItems}>
    {#snippet trigger()}<MenuIcon size={20} />{/snippet}
  </Menu>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: 100%;
    padding: 3px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }

  nav > :global([aria-haspopup]:not(.square)) {
    flex: 0 1 auto;
    min-width: 0;
    padding: 0 10px 0 var(--space-1);
  }

  .display {
    color: var(--text);
    font-size: 17px;
    line-height: 1.4;
  }

  nav > span {
    padding: 0 var(--space-3) 0 var(--space-1);
  }
</style>
