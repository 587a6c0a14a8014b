<!-- A still picture of a map, for banners and thumbnails. It fills its parent. -->
<script lang="ts">
  import { boxOf, middleOf, type Layout, type Point } from '@dodeca/maps';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { watchArt } from './art-cache.ts';
  import { aimedAt, CELL } from './camera.ts';
  import { paintDungeon, paintRock, throughCamera } from './dungeon/dungeon.ts';
  import { fitToScreen, penFor } from './pen.ts';
  import type { Arrow, Piece } from './pieces.ts';
  import { paintFigures } from './tokens/figures.ts';
  import { forgetStamps } from './tokens/stamps.ts';

  interface Props {
    layout: Layout;
    pieces: Piece[];
    arrows: Arrow[];
    /** The place on the map to put in the middle, and a cell's width in pixels. */
    view: { centre: Point; cell: number };
  }

  const { layout, pieces, arrows, view }: Props = $props();

  /** Pictures arrive in a burst, and one repaint does for all of them. */
  const ART_WAIT_MS = 40;

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);

  function paint(): void {
    if (width === 0 || height === 0 || view.cell < CELL.least) return;
    const pen = penFor(canvas);
    const pixels = boxOf({ width, height });
    const camera = aimedAt(view.centre, middleOf(pixels), view.cell);
    fitToScreen(pen, { width, height }, devicePixelRatio.current ?? 1);
    paintRock(pen, pixels);
    throughCamera(pen, camera, pixels, (area) =>
      paintDungeon(pen, layout, area, Math.max(view.cell, 15)),
    );
    paintFigures(pen, { pieces, arrows }, camera, pixels);
  }

  $effect(() => {
    paint();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unwatch = watchArt(() => {
      forgetStamps();
      clearTimeout(timer);
      timer = setTimeout(paint, ART_WAIT_MS);
    });
    return () => {
      unwatch();
      clearTimeout(timer);
    };
  });
</script>

<div aria-hidden="true" bind:clientWidth={width} bind:clientHeight={height}>
  <canvas bind:this={canvas}></canvas>
</div>

<style>
  div,
  canvas {
    width: 100%;
    height: 100%;
  }

  div {
    position: relative;
    background: var(--rock);
  }

  canvas {
    position: absolute;
  }
</style>
