<!-- The events that made one of the sheet's numbers. Their code is fetched only when they are asked for. -->
<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Later from '../../../ui/Later.svelte';

  const props: { creature: CreatureId; count: string; now: number } = $props();
  const top = useTabletop();
</script>

{#if !top.session.past}
  <div><Later load={() => import('../../../table/recap/Ledger.svelte')} {props} /></div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
  }
</style>
