<script lang="ts">
  import { newId } from '@dodeca/client';
  import { encloses, type Point, ringOfBox } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import Lasso from '@lucide/svelte/icons/lasso';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import ToolButton from '../../map/board/ToolButton.svelte';
  import type { Stroke } from '../../map/drawing/tool.ts';
  import { areaMarks, outlineIn } from '../../map/tools/areas.ts';
  import Bar from '../../map/tools/Bar.svelte';
  import { cellsOf } from '../../map/tools/snap.ts';

  const { scene }: { scene: SceneView } = $props();
  const desk = useMapDesk();

  let lasso = $state(false);

  const redrawn = $derived(scene.triggers?.[desk.redrawing ?? '']);

  function open(id: string, outline?: Point[]): void {
    desk.mechanism = { kind: 'trigger', scene: scene.id, id, outline };
    desk.redrawing = null;
  }

  function finish(stroke: Stroke): void {
    const [under] =
      Object.entries(scene.triggers ?? {}).findLast(([, { outline }]) =>
        encloses([outline], stroke.from),
      ) ?? [];
    const drawn = outlineIn(stroke, lasso);
    const outline = drawn.length < 3 ? [...ringOfBox(cellsOf(stroke))] : drawn;
    if (redrawn && desk.redrawing) open(desk.redrawing, outline);
    else if (stroke.isTap && under) open(under);
    else open(newId(), outline);
  }

  desk.hold(() => ({ preview: (stroke) => areaMarks(stroke, lasso), finish }));
  $effect(() => () => (desk.redrawing = null));

  const hint = $derived(
    `Drag ${lasso ? 'an outline' : 'a box'} ${redrawn ? `for ${redrawn.name}.` : 'that players never see, or click a trigger to change it.'}`,
  );
</script>

<Bar label="Triggers" {hint}>
  <ToolButton name="By a box" icon={SquareDashed} on={!lasso} choose={() => (lasso = false)} />
  <ToolButton name="By an outline" icon={Lasso} on={lasso} choose={() => (lasso = true)} />
  <button class="button bare" onclick={() => (desk.mode = 'select')}>Done</button>
</Bar>
