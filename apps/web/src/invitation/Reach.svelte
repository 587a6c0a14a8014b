<!-- Says how far the links reach, and lets the host change that. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import { server } from '../arrival/server.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Warning from '../ui/Warning.svelte';
  import { isLoopback, worksOnlyHere } from './link-origin.ts';

  const { session }: { session: Session } = $props();

  const live = $derived(session.seen.status.is === 'live');
  const isHost = $derived(server.info?.isHost ?? false);
  const reach = $derived(server.info?.reach);
  const onlyHere = $derived(reach && worksOnlyHere(location.origin, reach));
  const switchedOn = $derived(reach?.switchable && reach.open);

  // A server that has restarted may listen somewhere else.
  $effect(() => {
    if (live) void server.refresh();
  });
</script>

<svelte:window onfocus={() => live && server.refresh()} />

{#if reach && (onlyHere || switchedOn)}
  <div class={{ onlyHere }} aria-live="polite">
    {#if onlyHere}
      <Warning>
        <b>Links work only on this computer.</b>
        {#if !reach.switchable}
          To change that, start the server with another <code>--host</code> or
          <code>--public-url</code>.
        {:else if reach.open}
          It has no network address. Connect it to a network.
        {:else if !isHost}
          Ask the host to press “Open to my network”, or open the host link here.
        {/if}
      </Warning>
    {:else}
      <Wifi size={18} color="var(--ink-good)" />
      <p><b>Open to your network</b> <span class="quiet">{reach.origin}</span></p>
    {/if}
    <!-- From another device, closing would lock the host out. -->
    {#if isHost && reach.switchable && isLoopback(location.origin)}
      <button
        class={['button', reach.open ? 'bare' : 'main']}
        onclick={() => server.setNetwork(!reach.open)}
      >
        {#if reach.open}
          Close <span class="unseen">to my network</span>
        {:else}
          <Wifi size={16} /> Open to my network
        {/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 6px 6px 6px var(--space-3);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--ink-good) 12%, var(--paper));
  }

  .onlyHere {
    flex-direction: column;
    align-items: stretch;
    padding: 10px;
    background: color-mix(in srgb, var(--warn) 32%, var(--paper));
  }

  p {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  code {
    white-space: nowrap;
  }
</style>
