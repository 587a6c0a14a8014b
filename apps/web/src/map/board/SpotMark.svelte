<!-- Shows where a link has led. -->
<script lang="ts">
  import type { Point } from '@dodeca/maps';
  import Pin from '../drawing/Pin.svelte';

  const { at }: { at: Point } = $props();
</script>

<Pin {at}><div role="img" aria-label="The linked spot"></div></Pin>

<style>
  div {
    width: 40px;
    height: 40px;
    border: 4px solid var(--gold);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--night),
      inset 0 0 0 2px var(--night);
  }
</style>
