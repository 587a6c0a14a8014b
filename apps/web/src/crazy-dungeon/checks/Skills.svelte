<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();
</script>

<div data-creature={creature.id}></div>
