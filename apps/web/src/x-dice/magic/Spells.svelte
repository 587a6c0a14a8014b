<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();
</script>

<p hidden>{creature.name}</p>
