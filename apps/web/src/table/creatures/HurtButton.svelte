<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import { usePanels } from '../frame/panels.svelte.ts';

  const { creatures }: { creatures: CreatureView[] } = $props();
  const panels = usePanels();
</script>

<button
  class="button bare"
  aria-label="HP: damage or heal"
  title="Damage or heal"
  aria-keyshortcuts="d"
  onclick={() =>
    panels.rule(
      'Damage or heal',
      creatures.map(({ id }) => id),
    )}
>
  <HeartPulse size={18} /> HP
</button>

<style>
  button {
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }
</style>
