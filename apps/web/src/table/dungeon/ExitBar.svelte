<!-- Links two places: one end, the scene that it leads to, and the other end. -->
<script lang="ts">
  import {
    cellCentre,
    isFloor,
    offset,
    placeAround,
    type Point,
    sameCell,
    snapped,
    straightDistance,
  } from '@dodeca/maps';
  import { compareNames, type ExitKind, type SceneView } from '@dodeca/protocol';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import ToolButton from '../../map/board/ToolButton.svelte';
  import { nearestOf } from '../../map/drawing/nearest.ts';
  import type { Stroke } from '../../map/drawing/tool.ts';
  import Bar from '../../map/tools/Bar.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { EXIT_KINDS, KINDS } from './exit-kinds.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  let kind = $state<ExitKind>('stairs');

  const scenes = $derived(
    Object.entries(top.gm?.scenes ?? {}).sort(([, a], [, b]) => compareNames(a.name, b.name)),
  );

  const placeAt = (point: Point): Point => snapped(scene.layout.grid, placeAround(point));
  const exitUnder = ({ from }: Stroke): string | null =>
    nearestOf(scene.exits ?? {}, ({ at }) => straightDistance(cellCentre(at), from), 0.6);

  async function place(at: Point): Promise<void> {
    const [first, end] = [desk.firstEnd, { scene: scene.id, at }];
    if (!isFloor(scene.layout, at))
      notices.show({ text: 'An exit needs floor to stand on.', tone: 'warning' });
    else if (!first) desk.firstEnd = end;
    else if (first.scene !== scene.id || !sameCell(first.at, at)) {
      // At once, or a second click on a slow link would make a second pair.
      desk.firstEnd = null;
      const { ok } = await top.send({ type: 'link-exits', kind, ends: [first, end] });
      if (!ok && desk.mode === 'exit') desk.firstEnd = first;
    }
  }

  desk.hold(() => ({
    preview({ to }) {
      const at = placeAt(to);
      return [{ form: 'box', points: [at, offset(at, [1, 1])], ink: 'gold', wash: true }];
    },
    finish(stroke) {
      const [exit, at] = [exitUnder(stroke), placeAt(stroke.to)];
      if (!exit) void place(at);
      else if (stroke.isTap) desk.mechanism = { kind: 'exit', scene: scene.id, id: exit };
      else void top.send({ type: 'set-exit', scene: scene.id, exit, at });
    },
  }));
  $effect(() => () => (desk.firstEnd = null));

  const hint = $derived(
    desk.firstEnd
      ? 'Choose the scene that it leads to, or stay in this one, and click the other end.'
      : 'Click where one end is. Click an exit to change it, or drag it elsewhere.',
  );
</script>

<Bar label="Stairs and exits" {hint}>
  {#if desk.firstEnd}
    <select
      class="field"
      aria-label="Leads to"
      value={scene.id}
      onchange={({ currentTarget }) => top.send({ type: 'open-scene', scene: currentTarget.value })}
    >
      {#each scenes as [id, { name }] (id)}<option value={id}>To {name}</option>{/each}
    </select>
    <button class="button bare" onclick={() => (desk.firstEnd = null)}>Cancel</button>
  {:else}
    {#each KINDS as each (each)}
      {const { label, icon } = EXIT_KINDS[each]}
      <ToolButton name={label} {icon} on={kind === each} choose={() => (kind = each)} />
    {/each}
    <button class="button bare" onclick={() => (desk.mode = 'select')}>Done</button>
  {/if}
</Bar>
