<!-- Goes back to a table with what the browser remembers of it. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import Doorstep from './Doorstep.svelte';
  import { recall, recoverSeats } from './memory.ts';
  import Trouble from './Trouble.svelte';
  import Waiting from './Waiting.svelte';

  const { table, visit }: { table: string; visit: Snippet<[Pass, watching: boolean]> } = $props();

  const seat = $derived(recall('seat', table));
</script>

{#if seat}
  {@render visit(seat.pass, false)}
{:else}
  {#await recoverSeats()}
    <Waiting />
  {:then recovery}
    {const known = $derived(recall('seat', table) ?? recall('watch', table))}
    {#if known}
      {@render visit(known.pass, known.place === 'watch')}
    {:else if !recovery.ok}
      <Trouble failure={recovery} />
    {:else}
      <Doorstep title="You have no seat here">
        <p>This address only works in a browser that has joined. Ask the GM for the player link.</p>
        <p class="quiet">
          If you have played here before, open that link and press That’s me. If you are the GM,
          open your recovery link.
        </p>
      </Doorstep>
    {/if}
  {/await}
{/if}
