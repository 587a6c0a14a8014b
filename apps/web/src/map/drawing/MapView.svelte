<!-- The live map. It draws and reports; it knows no rules and sends no commands. -->
<script lang="ts">
  import { type Box, type Door, offset, type Point } from '@dodeca/maps';
  import type { CreatureId } from '@dodeca/protocol';
  import { onMount, type Snippet, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio, innerWidth } from 'svelte/reactivity/window';
  import { type Camera, CELL, type Inset, seenThrough } from './camera.ts';
  import DoorButtons from './DoorButtons.svelte';
  import { dragReports } from './drag-reports.ts';
  import { clearing } from './framing.ts';
  import type { Setting } from './ground/backdrop.ts';
  import type { FetchPicture } from './ground/picture-tiles.ts';
  import { Hand, type HandHost } from './hand.ts';
  import type { Mark } from './marks/marks.ts';
  import { type Arrow, type Blow, companions, type Piece } from './pieces.ts';
  import { Stage } from './stage.ts';
  import TokenButtons from './TokenButtons.svelte';
  import type { Carry } from './tokens/landing.ts';
  import { Viewport } from './viewport.ts';

  interface Props extends Setting {
    /** The party is in another scene. */
    backstage: boolean;
    fighting: boolean;
    /** Whose view it is, while the party is split. */
    group: string | undefined;
    pieces: Piece[];
    arrows: Arrow[];
    blows: Blow[];
    marks: Mark[];
    inset: Inset;
    snapping: boolean;
    fetch: FetchPicture;
    hands: Pick<HandHost, 'toolFor' | 'tap' | 'open' | 'menu' | 'drop'>;
    barToDoor: (door: Door) => string | undefined;
    /** A fractional place while it is dragged, then null. */
    ondrag: (creature: CreatureId, at: Point | null) => void;
    /** Pins. */
    children: Snippet;
    /** Whether there are any. */
    pinned: boolean;
    /** 1 is 100%. Bind it to read it; setting it does nothing. */
    zoom?: number;
  }

  let {
    scene,
    gm,
    building,
    clear,
    land,
    backstage,
    fighting,
    group,
    pieces,
    arrows,
    blows,
    marks,
    inset,
    snapping,
    fetch,
    hands,
    barToDoor,
    ondrag,
    children,
    pinned,
    zoom = $bindable(),
  }: Props = $props();

  const layout = $derived(scene.layout);
  const doors = $derived(layout.doors);
  let ownMarks = $state.raw<Mark[]>([]);
  let surface: HTMLElement;
  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let camera = $state.raw<Camera>({ x: 0, y: 0, cell: CELL.usual });
  let carry = $state.raw<Carry | null>(null);
  let parts = $state.raw<{ stage: Stage; hand: Hand; viewport: Viewport }>();

  /** By a layout that enlarges the whole page, as the stream's does. */
  const magnified = $derived.by(() =>
    innerWidth.current && width
      ? Math.round((20 * surface.getBoundingClientRect().width) / width) / 20
      : 1,
  );

  // Copies, so that a change within a piece is noticed here and not during a frame.
  const carried = $derived(carry?.creature);
  const inHand = $derived(carried ? companions(pieces, carried) : []);
  const shown = $derived(
    pieces.map((piece) =>
      carry && inHand.includes(piece)
        ? { ...piece, at: offset(piece.at, offset(carry.at, carry.from, -1)), dragged: true }
        : { ...piece },
    ),
  );

  // Moving hundreds of unseen buttons costs a browser more than the map does, so they follow when a pan rests.
  const CROWD = 60;
  const REST_MS = 80;
  const crowded = $derived(pieces.length + Object.keys(doors).length > CROWD);
  let rested = $state.raw(untrack(() => camera));
  $effect(() => {
    const timer = setTimeout((now: Camera) => (rested = now), REST_MS, camera);
    return () => clearTimeout(timer);
  });

  export function zoomBy(factor: number): void {
    parts?.viewport.zoomBy(factor);
  }

  /** Shows some cells, or else all of the map. */
  export function frame(points: Point[] = []): void {
    parts?.viewport.frame(layout, points);
  }

  export function centreOn(at: Point): void {
    parts?.viewport.centreOn(at);
  }

  export function follow(cells: Point[]): void {
    parts?.viewport.follow(cells, prefersReducedMotion.current);
  }

  export function reveal(cell: Point): void {
    parts?.viewport.reveal(cell);
  }

  /** The part of the map that no panel covers. */
  export function inView(): Box {
    return seenThrough(camera, clearing({ width, height }, inset));
  }

  onMount(() => {
    const report = dragReports((creature, at) => ondrag(creature, at));
    const stage = new Stage(canvas, fetch);
    const hand = new Hand(surface, {
      ...hands,
      sight: () => ({ layout, pieces, camera, snapping }),
      mark(now) {
        if (now.length + ownMarks.length > 0) ownMarks = now;
      },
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
    const around = {
      // A fight or another group is framed afresh, wherever its user had been looking.
      scene: `${scene.id} ${backstage} ${fighting} ${group ?? ''}`,
      veiled: backstage || group !== undefined || scene.fog !== 'none' || layout.picture !== null,
      layout,
      pieces: shown.filter(({ creature }) => !creature.apart),
      arrows: untrack(() => arrows),
      size: { width, height },
      inset: { ...inset },
    };
    const viewport = parts?.viewport;
    untrack(() => viewport?.update(around));
  });

  $effect(() => {
    const stillMine = ({ creature, movable }: Piece): boolean => movable && creature.id === carried;
    if (carried && !pieces.some(stillMine)) untrack(() => parts?.hand.cancel());
  });

  $effect(() => {
    parts?.stage.show({
      scene,
      gm,
      building,
      clear,
      land,
      marks: [...marks, ...ownMarks],
      pieces: shown,
      arrows: [...arrows],
      blows: [...blows],
      carry,
      camera,
      size: { width, height },
      density: (devicePixelRatio.current ?? 1) * magnified,
      calm: prefersReducedMotion.current,
    });
  });
</script>

<div
  role="group"
  aria-label="Map"
  class={['map', { carrying: carried }]}
  bind:this={surface}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  {#snippet layer({ x, y, cell }: Camera, content: Snippet)}
    <div
      class="over"
      style:transform="translate({x}px, {y}px) scale({cell / CELL.usual})"
      style:--cell="{CELL.usual}px"
      style:--unzoom={CELL.usual / cell}
    >
      {@render content()}
    </div>
  {/snippet}
  {#snippet buttons()}
    <TokenButtons
      {pieces}
      onpick={(creature: CreatureId, adding: boolean) =>
        hands.tap({ at: [0, 0], creature, door: null }, adding)}
      onreach={reveal}
    />
    <DoorButtons
      {doors}
      barTo={barToDoor}
      ondoor={(door: string) => hands.tap({ at: [0, 0], creature: null, door }, false)}
      onreach={reveal}
    />
  {/snippet}
  {@render layer(crowded ? rested : camera, buttons)}
  {#if pinned}{@render layer(camera, children)}{/if}
</div>

<style>
  .over {
    --pixel: calc(1px * var(--unzoom));
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  .map {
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
