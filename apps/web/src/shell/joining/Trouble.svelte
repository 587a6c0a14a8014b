<!-- A link that the server turned down, or could not be asked about. -->
<script lang="ts">
  import { turnedDown } from '../connection/api.ts';
  import { reroute } from '../routes/router.svelte.ts';
  import Doorstep from './Doorstep.svelte';

  const { failure }: { failure: { status: number; reason: string } } = $props();

  const final = $derived(turnedDown(failure));
</script>

<Doorstep title={final ? 'This link does not work' : 'No answer from the server'} exit={final}>
  <p>{failure.reason}</p>
  {#if !final}<button class="button main large" onclick={reroute}>Try again</button>{/if}
</Doorstep>
