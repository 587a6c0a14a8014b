<!-- The bar for orders, for a seat that has anyone to give them to. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';

  const top = useTabletop();
</script>

{#if top.givesOrders}<Later load={() => import('./GroupBar.svelte')} quiet />{/if}
