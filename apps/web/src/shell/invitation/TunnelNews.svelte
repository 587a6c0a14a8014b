<!-- How the tunnel is doing, for the host. -->
<script lang="ts">
  import type { TunnelStatus } from '@dodeca/protocol';
  import Warning from '../../ui/Warning.svelte';

  const { tunnel }: { tunnel: TunnelStatus } = $props();
</script>

{#if tunnel.is === 'unavailable'}
  <Warning>{tunnel.problem} Then press The internet again.</Warning>
{:else}
  {const { provider } = $derived(tunnel)}
  {#if tunnel.is === 'online'}
    <b>Online through {tunnel.provider.name}</b>
  {:else}
    {#if tunnel.problem}<Warning>{tunnel.problem}</Warning>{/if}
    <p>
      <b>
        {tunnel.problem ? 'Trying again' : `Connecting to ${provider?.name ?? 'the internet'}`}…
      </b>
      The links change once it is connected.
    </p>
    {#if tunnel.said}<samp aria-live="off">{tunnel.said}</samp>{/if}
  {/if}
  {#if provider}
    <small>
      {provider.sees}
      {provider.lasts
        ? 'The address stays the same from one evening to the next.'
        : 'The address lasts only until the tunnel or the server stops.'}
    </small>
  {/if}
{/if}

<style>
  samp {
    max-height: 6lh;
    overflow-y: auto;
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }
</style>
