<!-- The live map. It draws and reports; it knows no rules and sends no commands. -->
<script lang="ts">
  import type { Layout, Point } from '@dodeca/maps';
  import type { CreatureId } from '@dodeca/protocol';
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { CELL, type Camera, type Inset } from './camera.ts';
  import { dragReports } from './drag-reports.ts';
  import { Hand } from './hand.ts';
  import type { Arrow, Blow, Piece } from './pieces.ts';
  import { Stage } from './stage.ts';
  import TokenButtons from './TokenButtons.svelte';
  import type { Carry } from './tokens/landing.ts';
  import { Viewport } from './viewport.ts';

  interface Props {
    layout: Layout;
    pieces: Piece[];
    arrows: Arrow[];
    blows: Blow[];
    inset: Inset;
    /** Null for empty ground. `adding` is Shift, Ctrl or Meta. */
    onpick: (creature: CreatureId | null, adding: boolean) => void;
    onopen: (creature: CreatureId) => void;
    /** A fractional place while it is dragged, then null. */
    ondrag: (creature: CreatureId, at: Point | null) => void;
    onmove: (creature: CreatureId, to: Point) => void;
    /** 1 is 100%. Bind it to read it; setting it does nothing. */
    zoom?: number;
  }

  let {
    layout,
    pieces,
    arrows,
    blows,
    inset,
    onpick,
    onopen,
    ondrag,
    onmove,
    zoom = $bindable(),
  }: Props = $props();

  let surface: HTMLElement;
  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let camera = $state.raw<Camera>({ x: 0, y: 0, cell: CELL.usual });
  let carry = $state.raw<Carry | null>(null);
  let parts = $state.raw<{ stage: Stage; hand: Hand; viewport: Viewport }>();

  // Copies, so that a change within a piece is noticed here and not during a frame.
  const shown = $derived(
    pieces.map((piece) =>
      piece.creature.id === carry?.creature
        ? { ...piece, at: carry.at, dragged: true }
        : { ...piece },
    ),
  );
  const carried = $derived(carry?.creature);

  export function zoomBy(factor: number): void {
    parts?.viewport.zoomBy(factor);
  }

  /** Shows some cells, or else all of the map. */
  export function frame(points: Point[] = []): void {
    parts?.viewport.frame(layout, points);
  }

  onMount(() => {
    const report = dragReports((creature, at) => ondrag(creature, at));
    const stage = new Stage(canvas);
    const hand = new Hand(surface, {
      sight: () => ({ layout, pieces, camera }),
      pick: (creature, adding) => onpick(creature, adding),
      open: (creature) => onopen(creature),
      move: (creature, to) => onmove(creature, to),
      carry(now) {
        carry = now;
        report(now);
      },
    });
    const viewport = new Viewport(surface, {
      isHolding: () => hand.isHolding,
      moved(now) {
        camera = now;
        zoom = now.cell / CELL.usual;
      },
    });
    parts = { stage, hand, viewport };
    return () => {
      for (const part of [stage, hand, viewport]) part.close();
    };
  });

  $effect(() => {
    // The map keeps still under a carried token, and catches up once that is put down.
    if (carried) return;
    const around = { layout, pieces: shown, size: { width, height }, inset: { ...inset } };
    const viewport = parts?.viewport;
    untrack(() => viewport?.update(around));
  });

  $effect(() => {
    const stillMine = ({ creature, movable }: Piece): boolean => movable && creature.id === carried;
    if (carried && !pieces.some(stillMine)) untrack(() => parts?.hand.cancel());
  });

  $effect(() => {
    parts?.stage.show({
      layout,
      pieces: shown,
      arrows: [...arrows],
      blows: [...blows],
      carry,
      camera,
      size: { width, height },
      density: devicePixelRatio.current ?? 1,
      calm: prefersReducedMotion.current,
    });
  });
</script>

<div
  role="group"
  aria-label="Map"
  class={{ carrying: carried }}
  bind:this={surface}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  <TokenButtons
    {layout}
    {pieces}
    {camera}
    {onpick}
    {onmove}
    onreach={(cell: Point) => parts?.viewport.reveal(cell)}
  />
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    /* Unlike hidden, this cannot be scrolled by focusing a token that is out of sight. */
    overflow: clip;
    isolation: isolate;
    background: var(--rock);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .carrying,
  .carrying :global(button.movable) {
    cursor: grabbing;
  }
</style>
