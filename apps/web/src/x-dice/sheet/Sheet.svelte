<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();
</script>

<p>{creature.sheet?.title}</p>
