<!-- A canvas is closed to keyboards and screen readers, so a clear button lies over each token. -->
<script lang="ts">
  import type { Point } from '@dodeca/maps';
  import { type CreatureId, type CreatureView, isFoe } from '@dodeca/protocol';
  import { sideNote } from '../../ui/art.ts';
  import { CELL } from './camera.ts';
  import { isAdding } from './hand.ts';
  import type { Piece } from './pieces.ts';
  import { prominence } from './tokens/stacking.ts';

  interface Props {
    pieces: readonly Piece[];
    onpick: (creature: CreatureId, adding: boolean) => void;

    /** The keyboard has gone to this cell, which may be out of sight. */
    onreach: (cell: Point) => void;
  }

  const { pieces, onpick, onreach }: Props = $props();

  const aboutIt = (creature: CreatureView): string =>
    [
      ...(isFoe(creature) ? ['Foe'] : []),
      ...creature.effects.map(({ name, left }) => (left ? `${name}, ${left}` : name)),
    ].join('\n');
</script>

{#each pieces as piece (piece.creature.id)}
  <button
    type="button"
    class={{ movable: piece.movable }}
    aria-label={[piece.creature.name, sideNote(piece.creature), piece.creature.health.word]
      .filter(Boolean)
      .join(', ')}
    title={aboutIt(piece.creature) || undefined}
    aria-pressed={piece.selected}
    data-token={piece.creature.name}
    data-cell={(piece.dragged ? piece.at.map(Math.round) : piece.at).join()}
    style:left="{piece.at[0] * CELL.usual}px"
    style:top="{piece.at[1] * CELL.usual}px"
    style:z-index={prominence(piece)}
    onclick={(event) => {
      // Real clicks and taps are read by the map, which also finds near misses.
      if (event.detail === 0) onpick(piece.creature.id, isAdding(event));
    }}
    data-creature={piece.creature.id}
    style:--size={piece.creature.size}
    onfocus={(event) => {
      if (event.currentTarget.matches(':focus-visible')) onreach(piece.at);
    }}
  ></button>
{/each}

<style>
  button {
    position: absolute;
    width: calc(var(--size) * var(--cell));
    height: calc(var(--size) * var(--cell));
    margin: calc((1 - var(--size)) * var(--cell) / 2);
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
