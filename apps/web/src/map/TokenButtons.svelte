<!-- A canvas is closed to keyboards and screen readers, so a clear button lies over each token. -->
<script lang="ts">
  import { isInside, type Layout, type Point } from '@dodeca/maps';
  import type { CreatureId } from '@dodeca/protocol';
  import { CELL, type Camera } from './camera.ts';
  import { isAdding } from './hand.ts';
  import type { Piece } from './pieces.ts';
  import { nearestCell } from './tokens/landing.ts';
  import { prominence } from './tokens/stacking.ts';

  interface Props {
    layout: Layout;
    pieces: readonly Piece[];
    camera: Camera;
    onpick: (creature: CreatureId, adding: boolean) => void;
    onmove: (creature: CreatureId, to: Point) => void;
    /** The keyboard has gone to this cell, which may be out of sight. */
    onreach: (cell: Point) => void;
  }

  const { layout, pieces, camera, onpick, onmove, onreach }: Props = $props();

  const STEPS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function step(event: KeyboardEvent, piece: Piece): void {
    const by = STEPS[event.key];
    if (!by || !piece.movable || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = nearestCell([piece.at[0] + by[0], piece.at[1] + by[1]]);
    if (!isInside(layout, to)) return;
    onmove(piece.creature.id, to);
    onreach(to);
  }
</script>

<div
  style:transform="translate({camera.x}px, {camera.y}px) scale({camera.cell / CELL.usual})"
  style:--cell="{CELL.usual}px"
  style:--pixel="{CELL.usual / camera.cell}px"
>
  {#each pieces as piece (piece.creature.id)}
    <button
      type="button"
      class={{ movable: piece.movable }}
      aria-label="{piece.creature.name}, {piece.creature.health.word}"
      title={piece.creature.effects
        .map(({ name, left }) => (left ? `${name}, ${left}` : name))
        .join('\n') || undefined}
      aria-pressed={piece.selected}
      data-token={piece.creature.name}
      data-cell={nearestCell(piece.at).join()}
      style:left="{piece.at[0] * CELL.usual}px"
      style:top="{piece.at[1] * CELL.usual}px"
      style:z-index={prominence(piece)}
      onclick={(event) => {
        // Real clicks and taps are read by the map, which also finds near misses.
        if (event.detail === 0) onpick(piece.creature.id, isAdding(event));
      }}
      onkeydown={(event) => step(event, piece)}
      onfocus={(event) => {
        if (event.currentTarget.matches(':focus-visible')) onreach(piece.at);
      }}
    ></button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  button {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    border-radius: 50%;
    touch-action: none;
  }

  .movable {
    cursor: grab;
  }

  /* Gold would be lost on the torchlit floor, and taken for the selection. */
  button:focus-visible {
    outline-color: transparent;
    box-shadow:
      0 0 0 calc(2 * var(--pixel)) var(--night),
      0 0 0 calc(5 * var(--pixel)) var(--text),
      0 0 0 calc(7 * var(--pixel)) var(--night);
  }
</style>
