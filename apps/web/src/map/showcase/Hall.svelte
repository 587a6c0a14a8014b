<script lang="ts">
  import MapPicture from '../drawing/MapPicture.svelte';
  import { STARTER_SKETCH } from './starter-sketch.ts';
</script>

<MapPicture
  layout={STARTER_SKETCH}
  pieces={[]}
  arrows={[]}
  view={{ centre: [13, 7.5], cell: 60 }}
/>
