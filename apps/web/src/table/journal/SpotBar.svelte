<!-- A place on the map is chosen, for a link or a pin. -->
<script lang="ts">
  import { clamp, middleOf, type Point } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import { onDestroy } from 'svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import Bar from '../../map/tools/Bar.svelte';

  const { scene }: { scene: SceneView } = $props();
  const desk = useMapDesk();

  const { picking } = desk;

  function take(at: Point | null): void {
    if (desk.picking !== picking) return;
    desk.picking = null;
    if (desk.mode === 'spot') desk.mode = 'select';
    const { width, height } = scene.layout;
    picking?.take(at && { scene: scene.id, at: [clamp(at[0], 0, width), clamp(at[1], 0, height)] });
  }

  desk.hold(() => ({ finish: ({ to }) => take(to) }));
  onDestroy(() => queueMicrotask(() => take(null)));
</script>

<Bar label="Choosing a spot" hint={picking?.hint ?? ''}>
  <button class="button" onclick={() => take(desk.map ? middleOf(desk.map.inView()) : null)}>
    The middle of the view
  </button>
  <button class="button bare" onclick={() => take(null)}>Cancel</button>
</Bar>
