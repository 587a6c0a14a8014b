<!-- A table's map, framed on its tokens. -->
<script lang="ts">
  import { clamp, middleOf, unpackLayout, type Layout, type Point } from '@dodeca/maps';
  import type { TableView } from '@dodeca/protocol';
  import Logo from '../../ui/Logo.svelte';
  import { aroundCells } from '../drawing/framing.ts';
  import MapPicture from '../drawing/MapPicture.svelte';
  import { stillPiece } from '../drawing/still-piece.ts';

  const { view }: { view: TableView | null } = $props();

  let width = $state(0);
  let height = $state(0);

  // Hidden creatures are left out, as the lobby's invitation is held up for players to scan.
  const pieces = $derived(
    Object.values(view?.creatures ?? {}).flatMap((creature) => {
      const at = view?.tokens[creature.id];
      return at && !creature.hidden ? [stillPiece(creature, at)] : [];
    }),
  );

  /** What the card's chip covers. */
  const CHIP_HEIGHT = 32;

  function framed({ starts }: Layout): { centre: Point; cell: number } {
    const box = aroundCells(pieces.length > 0 ? pieces.map(({ at }) => at) : Object.values(starts));
    const fit = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
    const cell = clamp(fit, 14, pieces.length > 0 ? 36 : 15);
    const [x, y] = middleOf(box);
    return { centre: [x, y - CHIP_HEIGHT / 2 / cell], cell };
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if view?.scene && !view.scene.layout.picture}
    {const layout = $derived(unpackLayout(view.scene.layout))}
    <MapPicture {layout} {pieces} arrows={[]} view={framed(layout)} />
  {:else}
    <span><Logo size={64} word={false} /></span>
  {/if}
</div>

<style>
  div {
    display: grid;
    height: 176px;
    background: radial-gradient(var(--hover), var(--rock));
  }

  span {
    place-self: center;
    filter: saturate(0.3) brightness(0.6);
  }
</style>
