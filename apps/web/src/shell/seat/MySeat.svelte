<!-- All that opens this seat. -->
<script lang="ts">
  import { useTabletop } from '../connection/tabletop.svelte.ts';
  import Heading from '../invitation/Heading.svelte';
  import Devices from './Devices.svelte';
  import NewPassphrase from './NewPassphrase.svelte';
  import Pairing from './Pairing.svelte';
  import Recovery from './Recovery.svelte';

  const top = useTabletop();
  const { session } = top;

  const keys = $derived(top.seat?.keys);
  const name = $derived(top.table.seats[top.seat?.id ?? '']?.name ?? '');
</script>

{#if keys}
  <div>
    <Heading lead="My seat" title={name} />
    <Devices {session} devices={keys.devices} />
    <Pairing {session} pairing={keys.pairing} />
    <NewPassphrase {session} isSet={keys.hasPassphrase} account="{name} at {top.table.name}" />
    {#if top.gm?.links.recovery}<Recovery {session} />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
</style>
