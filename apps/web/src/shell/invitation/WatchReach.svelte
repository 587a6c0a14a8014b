<!-- So that the GM hears of the tunnel's troubles with the invitation closed. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { server } from '../connection/server.svelte.ts';

  onMount(() => void server.refresh());
</script>
