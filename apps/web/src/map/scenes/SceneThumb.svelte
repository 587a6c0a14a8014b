<script lang="ts">
  import { coarsestLevel, tileName } from '@dodeca/maps';
  import type { SceneCard } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { NATURE } from '../drawing/outdoors/colours.ts';
  import { penFor } from '../drawing/pen.ts';

  const { card }: { card: SceneCard } = $props();
  const top = useTabletop();

  const FILLS = {
    hills: NATURE.hill,
    trees: NATURE.undergrowth,
    water: NATURE.river,
    road: NATURE.dirt,
    paving: NATURE.plaster,
    houses: NATURE.roofs[0],
  };

  const path = $derived(
    card.picture &&
      `pictures/${card.picture.id}/${tileName({ level: coarsestLevel(card.picture), column: 0, row: 0 })}`,
  );

  function paint(canvas: HTMLCanvasElement): void {
    if (!path) return;
    void top.session.bitmap(path).then((bitmap) => {
      if (bitmap)
        penFor(Object.assign(canvas, { width: bitmap.width, height: bitmap.height })).drawImage(
          bitmap,
          0,
          0,
        );
    });
  }
</script>

{#if path}
  <canvas aria-hidden="true" {@attach paint}></canvas>
{:else}
  <svg viewBox="-1 -1 {card.width + 2} {card.height + 2}" aria-hidden="true">
    <path d={card.silhouette} style:fill={card.scenery && NATURE.grass} />
    {#each card.scenery ?? [] as [kind, d] (kind)}<path {d} style:fill={FILLS[kind]} />{/each}
  </svg>
{/if}

<style>
  canvas,
  svg {
    display: block;
    width: 100%;
    height: 96px;
    border-radius: var(--radius-md);
    background: var(--rock);
    object-fit: cover;
  }
  path {
    fill: var(--floor);
  }
</style>
