<!-- Holds something at a place on the map, at a size that no zoom changes. -->
<script lang="ts">
  import type { Point } from '@dodeca/maps';
  import type { Snippet } from 'svelte';
  import { CELL } from './camera.ts';

  const { at, children }: { at: Point; children: Snippet } = $props();
</script>

<div style:left="{at[0] * CELL.usual}px" style:top="{at[1] * CELL.usual}px">
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    width: max-content;
    translate: -50% -50%;
    scale: var(--unzoom);
    pointer-events: none;
  }
</style>
