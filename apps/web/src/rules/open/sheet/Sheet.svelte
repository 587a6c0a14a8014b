<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();
</script>

<p class="quiet">{creature.health.word}</p>
