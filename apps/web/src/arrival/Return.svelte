<!-- Goes back to a table with what the browser remembers of it. -->
<script lang="ts">
  import Doorstep from './Doorstep.svelte';
  import { recall } from './memory.ts';
  import Visit from './Visit.svelte';

  const { table }: { table: string } = $props();

  const known = $derived(recall('seat', table) ?? recall('watch', table));
</script>

{#if known}
  <Visit pass={known.pass} watching={known.place === 'watch'} />
{:else}
  <Doorstep title="You have no seat here">
    <p>This address only works in a browser that has joined. Ask the GM for the player link.</p>
    <p class="quiet">
      If you played on another device, the GM can hand your seat to this one. If you are the GM,
      open your recovery link.
    </p>
  </Doorstep>
{/if}
