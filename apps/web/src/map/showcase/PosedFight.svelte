<!-- The fight in the lobby's banner. -->
<script lang="ts">
  import MapPicture from '../drawing/MapPicture.svelte';
  import { POSED_ARROWS, POSED_PIECES } from './posed-fight.ts';
  import { STARTER_SKETCH } from './starter-sketch.ts';

  let width = $state(0);
  let height = $state(0);

  const cell = $derived(Math.min(width / 14.5, height / 12.5));
  // The throne bay stays in view, and a wider picture shows more of the hall before it.
  const across = $derived(Math.max(14.5, 25.8 - width / cell / 2));
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <MapPicture
    layout={STARTER_SKETCH}
    pieces={POSED_PIECES}
    arrows={POSED_ARROWS}
    view={{ centre: [across, 7.3], cell }}
  />
</div>

<style>
  div {
    height: 100%;
  }
</style>
