<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Avatar from '../../ui/Avatar.svelte';

  const { creatures, faded = false }: { creatures: CreatureView[]; faded?: boolean } = $props();
</script>

<span>
  {#each creatures.slice(0, 2) as who (who.id)}
    <Avatar {who} size={30} faded={faded || who.footing !== 'standing'} hidden={who.hidden} />
  {/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
  }

  span > :global(* + *) {
    margin-left: -22px;
  }
</style>
