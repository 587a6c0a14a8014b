<!-- The strip of groups, for a seat that has several. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';

  const top = useTabletop();
</script>

{#if top.groups.length > 0}<Later load={() => import('./Groups.svelte')} quiet />{/if}
