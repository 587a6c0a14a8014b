<!-- The exits on the map. Each frames its cell, and leaves it free for a token. -->
<script lang="ts">
  import { cellCentre, offset, type Point, standsOn } from '@dodeca/maps';
  import type { ExitView, SceneView } from '@dodeca/protocol';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { CELL } from '../../map/drawing/camera.ts';
  import Pin from '../../map/drawing/Pin.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { EXIT_KINDS, exitName } from './exit-kinds.ts';
  import { hasRoomForLabel } from './label-room.ts';

  const { scene, terse }: { scene: SceneView; terse: boolean } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const WAYS = { open: '', shut: ', shut', ask: ', asks you' };

  const isCovered = ({ at }: ExitView): boolean =>
    Object.entries(top.table.tokens).some(([id, place]) =>
      standsOn(at, place, top.table.creatures[id]?.size ?? 1),
    );

  function labelOf(exit: ExitView): string {
    const far = exit.to?.scene === scene.id ? null : top.gm?.scenes[exit.to?.scene ?? ''];
    return `${exitName(exit)}${far ? ` to ${far.name}` : ''}${WAYS[exit.way ?? 'open']}`;
  }
</script>

{#snippet frame([x, y]: Point, exit?: ExitView)}
  {const Icon = $derived(exit && !isCovered(exit) && EXIT_KINDS[exit.kind].icon)}
  <div
    class={{ planned: !exit, filled: Icon }}
    style:left="{x * CELL.usual}px"
    style:top="{y * CELL.usual}px"
    data-exit={exit && `${x},${y}`}
    role="img"
    aria-label={exit ? labelOf(exit) : 'The first end'}
  >
    {#if Icon}<Icon size={CELL.usual * 0.55} />{/if}
  </div>
{/snippet}

{#each Object.entries(scene.exits ?? {}) as [id, exit] (id)}
  {@render frame(exit.at, exit)}
  {#if !terse && !isCovered(exit) && hasRoomForLabel(top.table, offset(exit.at, [0.5, 1.2]))}
    <Pin at={offset(cellCentre(exit.at), [0, 0.5])}>
      {#if top.gm}
        <button
          class="label"
          data-control={desk.mode === 'select' || undefined}
          aria-label="Exit: {labelOf(exit)}"
          onclick={() =>
            desk.mode === 'select' && (desk.mechanism = { kind: 'exit', scene: scene.id, id })}
        >
          {labelOf(exit)}
        </button>
      {:else}
        <p class="label" aria-hidden="true">{labelOf(exit)}</p>
      {/if}
    </Pin>
  {/if}
{/each}
{#if desk.firstEnd?.scene === scene.id}{@render frame(desk.firstEnd.at)}{/if}

<style>
  div {
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
    border: calc(2 * var(--pixel)) solid var(--arrow-ally);
    border-radius: 12%;
    color: var(--paper);
    pointer-events: none;
  }

  .filled {
    background: var(--arrow-ally);
    box-shadow: 0 0 0 var(--pixel) var(--paper);
  }

  .planned {
    border-style: dashed;
    background: #f3c06066;
  }

  /* A long name wraps, or it would cover the name plates of tokens beside the exit. */
  .label {
    display: block;
    max-width: 98px;
    padding: 4px 5px;
    border-radius: var(--radius-sm);
    background: #141118d9;
    color: var(--ally);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    translate: 0 55%;
  }

  button {
    pointer-events: auto;
  }
</style>
