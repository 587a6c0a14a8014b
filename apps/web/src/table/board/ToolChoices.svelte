<!-- The choices of the map tool that is in hand. -->
<script lang="ts">
  import type { SceneView } from '@dodeca/protocol';
  import { type MapMode, useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import type { Lazy } from '../../ui/lazy.ts';

  const [top, desk] = [useTabletop(), useMapDesk()];

  const BARS: Partial<Record<MapMode, Lazy<{ scene: SceneView }>>> = {
    draw: () => import('../../map/tools/DrawBar.svelte'),
    fog: () => import('../../map/tools/FogBar.svelte'),
    build: () => import('../../map/tools/BuildBar.svelte'),
    fit: () => import('../../map/tools/FitBar.svelte'),
    exit: () => import('../dungeon/ExitBar.svelte'),
    trigger: () => import('../dungeon/TriggerBar.svelte'),
    area: () => import('../areas/AreaBar.svelte'),
    spot: () => import('../journal/SpotBar.svelte'),
    point: () => import('../story/PointBar.svelte'),
  };
  const bar = $derived(BARS[desk.mode]);
  const { scene } = $derived(top.table);
</script>

{#if bar && scene}<div class="floating"><Later load={bar} props={{ scene }} /></div>{/if}

<style>
  div {
    width: fit-content;
    max-width: 100%;
    padding: 2px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }
</style>
