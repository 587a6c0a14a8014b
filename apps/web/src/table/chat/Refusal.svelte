<!-- Why words or a roll were not sent, with the ways to send them that the table offers. -->
<script lang="ts">
  import type { Command, Refused } from '@dodeca/protocol';
  import Warning from '../../ui/Warning.svelte';

  const { refusal, choose }: { refusal: Refused; choose: (command: Command) => void } = $props();
</script>

<Warning alert>{refusal.reason}</Warning>
{#if refusal.choices?.length}
  <div role="group" aria-label="Ways to send it">
    {#each refusal.choices as { label, command }, index (index)}
      <button type="button" class="button outline" onclick={() => choose(command)}>{label}</button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    max-width: 100%;
    white-space: normal;
  }
</style>
