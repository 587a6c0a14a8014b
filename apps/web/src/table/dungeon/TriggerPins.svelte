<!-- The GM's triggers, dashed as all that is hidden. -->
<script lang="ts">
  import { boxAround, middleOf } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import Zap from '@lucide/svelte/icons/zap';
  import ZapOff from '@lucide/svelte/icons/zap-off';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { CELL } from '../../map/drawing/camera.ts';
  import Pin from '../../map/drawing/Pin.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { hasRoomForLabel } from './label-room.ts';

  const { scene, terse }: { scene: SceneView; terse: boolean } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
</script>

{#each Object.entries(scene.triggers ?? {}) as [id, { name, outline, spent }] (id)}
  {const box = $derived(boxAround(outline))}
  {const points = $derived(
    outline.map(([x, y]) => `${x * CELL.usual},${y * CELL.usual}`).join(' '),
  )}
  {const label = $derived(spent ? `${name}, spent` : name)}
  <svg class={{ spent }} aria-hidden="true">
    <polygon class="edge" {points} /><polygon {points} />
  </svg>
  {const x = $derived(middleOf(box)[0])}
  {#if desk.mode === 'trigger' || hasRoomForLabel(top.table, [x, box.top - 0.2])}
    <Pin at={[x, box.top]}>
      <button
        class={{ spent }}
        data-control={desk.mode === 'select' || undefined}
        aria-label="Trigger: {label}"
        onclick={() =>
          desk.mode === 'select' && (desk.mechanism = { kind: 'trigger', scene: scene.id, id })}
      >
        {#if spent}<ZapOff size={14} />{:else}<Zap size={14} />{/if}
        {#if !terse}<span class="clipped">{label}</span>{/if}
      </button>
    </Pin>
  {/if}
{/each}

<style>
  svg {
    position: absolute;
    width: 1px;
    max-width: none;
    height: 1px;
    overflow: visible;
    color: var(--warn);
    pointer-events: none;
  }

  polygon {
    fill: currentColor;
    fill-opacity: 0.2;
    stroke: currentColor;
    stroke-width: calc(2 * var(--pixel));
    stroke-dasharray: calc(7 * var(--pixel)) calc(5 * var(--pixel));
  }

  .edge {
    fill: none;
    stroke: var(--wall);
    stroke-width: calc(5 * var(--pixel));
  }

  button {
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: 170px;
    padding: 4px 7px;
    border-radius: var(--radius-sm);
    background: #141118d9;
    color: var(--warn);
    font-size: var(--text-xs);
    font-weight: 600;
    translate: 0 -55%;
    pointer-events: auto;
  }

  .spent {
    color: var(--text-3);
  }
</style>
