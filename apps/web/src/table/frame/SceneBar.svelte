<!-- The one row: where the table is, the tools that a layout puts here, and the menus. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Layers from '@lucide/svelte/icons/layers';
  import MapIcon from '@lucide/svelte/icons/map';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { underBase } from '../../ui/base.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import { spanOf } from '../../ui/words.ts';
  import ViewAs from './ViewAs.svelte';

  const { children, menus }: { children: Snippet; menus: Snippet } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const { gallery } = $derived(top.session.seen);
  const { scene } = $derived(top.table);
  const title = $derived(scene?.name ?? 'No map');
  const note = $derived.by(() => {
    const { group } = top.table;
    if (top.seat || top.session.pass.as)
      return group && top.groups.length === 0 ? `Group: ${group}` : '';
    const watching = group ? `Watching ${group}` : 'Watching';
    return gallery?.delay ? `${watching}, ${spanOf(gallery.delay)} behind` : watching;
  });

  const scenes = {
    label: 'Scenes',
    detail: 'Draw, generate or import a map',
    icon: Layers,
    choose: () => (desk.listing = true),
  };
  const mapOrNot = $derived({
    label: scene ? 'Play without a map' : 'Show the map',
    detail: scene ? 'The two sides are lined up instead' : 'Tokens are where they were',
    icon: scene ? Users : MapIcon,
    choose: () => void top.send({ type: 'show-map', on: !scene }),
  });
  const takeBack = $derived.by(() => {
    const last = top.seat?.takeBack;
    const choose = (): unknown => last && top.send({ type: 'take-back', action: last.action });
    return last && { label: `Take back: ${last.label}`, icon: Undo2, keys: 'Ctrl+Z', choose };
  });

  listCommands(() => [...(top.gm ? [mapOrNot] : []), ...(takeBack ? [takeBack] : [])]);
</script>

<nav class="floating" aria-label="Table">
  <a class="button bare square" href={underBase('/')} aria-label="Your tables" title="Your tables">
    <img src={underBase('/dodeca.svg')} alt="" width="26" height="26" />
  </a>
  {#if top.gm}
    <Menu label="Scene: {title}" class="button bare scene" items={[scenes, mapOrNot]}>
      {#snippet trigger()}
        <span class="display clipped">{title}</span>
        <ChevronDown size={16} />
      {/snippet}
    </Menu>
  {:else}
    <p class="scene">
      <span class="display clipped">{title}</span>
      {#if note}<small class="quiet clipped">{note}</small>{/if}
    </p>
  {/if}
  {@render children()}
  <ViewAs />
  {@render menus()}
  {#if takeBack}
    <button
      class="button bare named"
      title={takeBack.label}
      aria-label={takeBack.label}
      onclick={takeBack.choose}
    >
      <Undo2 size={18} />Take back
    </button>
  {/if}
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: 100%;
    padding: 2px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }

  nav > :global(.scene.scene) {
    flex: 0 1000 auto;
    gap: 0 var(--space-1);
    min-width: var(--touch);
    max-width: max(180px, 14vw);
    padding: 0 var(--space-2) 0 0;
  }

  /* A row of tools gives way, since they have a menu to go to. */
  nav:has(> :global([role='toolbar'])) > :global(.scene.scene) {
    flex: none;
  }

  p {
    display: grid;
  }

  .display {
    color: var(--text);
    font-size: var(--text-base);
    line-height: 1.4;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
