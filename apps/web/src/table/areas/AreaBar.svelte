<!-- Each new thing that an area is for, and each scene, starts it afresh. -->
<script lang="ts">
  import type { SceneView } from '@dodeca/protocol';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import AreaTool from './AreaTool.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const site = $derived(scene.id);
  const isOver = $derived.by(() => {
    if (!desk.laying) return !top.gm;
    const { actor, option } = desk.laying;
    const { options = [], deeds = [] } = top.seat?.controls[actor] ?? {};
    return ![...options, ...deeds].some(({ id }) => id === option.id);
  });

  $effect(() => {
    if (isOver) desk.mode = 'select';
  });
  // A phone's bar also goes with its Map tab, and comes back with it.
  $effect(() => () => queueMicrotask(() => desk.mode !== 'area' && (desk.laying = null)));
</script>

{#key desk.laying}{#key site}<AreaTool {scene} laying={desk.laying} />{/key}{/key}
