<!-- Leads to the group of a creature that is not with the one on screen. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();
  const group = $derived(
    top.groups.find(({ heroes }) => heroes.includes(creature.follows ?? creature.id)),
  );
</script>

{#if group}
  <button class="button" onclick={() => top.send({ type: 'turn-to', group: group.id })}>
    <span class="clipped">Turn to {group.name}</span>
  </button>
{/if}

<style>
  button {
    max-width: 100%;
  }
</style>
