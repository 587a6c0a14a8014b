<!-- The tools for the map, and under them the choices of the one in hand. -->
<script lang="ts">
  import { cellCentre } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Magnet from '@lucide/svelte/icons/magnet';
  import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Radio from '@lucide/svelte/icons/radio';
  import Ruler from '@lucide/svelte/icons/ruler';
  import BoxSelect from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import type { Lazy } from '../../ui/lazy.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { useMapDesk, type MapMode } from '../../map/board/map-desk.svelte.ts';
  import ToolButton from '../../map/board/ToolButton.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const MODES = [
    { mode: 'select', name: 'Select and move', icon: Pointer },
    { mode: 'box', name: 'Select with a box', icon: BoxSelect },
    { mode: 'ruler', name: 'Ruler', icon: Ruler },
    { mode: 'ping', name: 'Ping', icon: Radio },
    { mode: 'draw', name: 'Draw', icon: Pencil },
    { mode: 'fog', name: 'Fog', icon: CloudFog },
    { mode: 'build', name: 'Build', icon: BrickWall },
  ] as const;
  const BARS: Partial<Record<MapMode, Lazy<{ scene: SceneView }>>> = {
    draw: () => import('../../map/tools/DrawBar.svelte'),
    fog: () => import('../../map/tools/FogBar.svelte'),
    build: () => import('../../map/tools/BuildBar.svelte'),
    fit: () => import('../../map/tools/FitBar.svelte'),
    point: () => import('../story/PointBar.svelte'),
  };

  const several = $derived(Object.keys(top.seat?.controls ?? {}).length > 1);
  const modes = $derived(
    MODES.filter(
      ({ mode }) => top.gm ?? (mode !== 'fog' && mode !== 'build' && (mode !== 'box' || several)),
    ),
  );
  const bar = $derived(BARS[desk.mode]);
  const home = $derived(
    [...(top.gm ? [] : top.mine), ...top.heroes]
      .map(({ id }) => top.table.tokens[id] ?? top.seat?.controls[id]?.hiddenAt)
      .find((at) => at),
  );
</script>

<div class="floating modes" role="toolbar" aria-label="Map tools">
  {#each top.seat ? modes : [] as { mode, name, icon } (mode)}
    <ToolButton
      {name}
      {icon}
      on={desk.mode === mode}
      choose={() => (desk.mode = desk.mode === mode ? 'select' : mode)}
    />
  {/each}
  {#if top.gm}
    <ToolButton
      name="Snap to the grid"
      icon={Magnet}
      on={desk.snapping}
      quiet
      choose={() => (desk.snapping = !desk.snapping)}
    />
  {/if}
  {#if home}<ToolButton
      name={top.mine[0] && !top.gm ? 'Find my hero' : 'Find the party'}
      icon={LocateFixed}
      choose={() => desk.map?.centreOn(cellCentre(home))}
    />{/if}
</div>
{#if bar}
  <div class="choices"><div class="floating"><Later load={bar} props={{ scene }} /></div></div>
{/if}

<style>
  .floating {
    width: fit-content;
    max-width: 100%;
    padding: 3px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }
  .modes {
    display: flex;
  }
  .modes:not(:has(:global(button))) {
    display: none;
  }
  .choices {
    width: 100%;
  }
  .modes :global(button.button) {
    flex-shrink: 1;
  }
</style>
