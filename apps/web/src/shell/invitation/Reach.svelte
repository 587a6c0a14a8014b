<!-- Says how far the links reach, and lets the host change that. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Laptop from '@lucide/svelte/icons/laptop';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { SERVER_ADDRESS } from '../../ui/base.ts';
  import Warning from '../../ui/Warning.svelte';
  import { server } from '../connection/server.svelte.ts';
  import type { Session } from '../connection/session.svelte.ts';
  import { isLoopback, worksOnlyHere } from './link-origin.ts';
  import TunnelNews from './TunnelNews.svelte';

  const { session }: { session: Session } = $props();

  const REACHES = [
    { id: 'computer', label: 'This computer', icon: Laptop },
    { id: 'network', label: 'My network', icon: Wifi },
    { id: 'internet', label: 'The internet', icon: Globe },
  ] as const;
  type Id = (typeof REACHES)[number]['id'];

  /** The reach that would end the tunnel, until the host has said that they mean it. */
  let leavingFor = $state<Id | null>(null);

  const live = $derived(session.seen.status.is === 'live');
  const isHost = $derived(server.info?.isHost ?? false);
  const reach = $derived(server.info?.reach);
  const tunnel = $derived(server.info?.tunnel);
  const onlyHere = $derived(reach && worksOnlyHere(SERVER_ADDRESS, reach));
  const listening: Id = $derived(reach?.open ? 'network' : 'computer');
  const chosen: Id = $derived(reach?.tunnelled ? 'internet' : listening);
  // From another device, a smaller reach would lock the host out.
  const canChoose = $derived(isHost && reach?.tunnelled !== null && isLoopback(SERVER_ADDRESS));
  const offered = $derived(
    REACHES.filter(({ id }) => reach?.switchable || id === listening || id === 'internet'),
  );

  function change(to: Id): void {
    leavingFor = null;
    const open = reach?.switchable ? to === 'network' : undefined;
    void server.setNetwork(to === 'internet' ? { tunnel: true } : { open, tunnel: false });
  }

  function choose(to: Id): void {
    if (tunnel?.is === 'online' && to !== 'internet') leavingFor = to;
    else change(to);
  }

  // A server that has restarted may listen somewhere else.
  $effect(() => {
    if (live) void server.refresh();
  });
</script>

<svelte:window onfocus={() => live && server.refresh()} />

{#if reach && (canChoose || onlyHere || server.moved || (reach.switchable && reach.open))}
  <div class={['reach', { onlyHere }]}>
    {#if canChoose}
      <div class="choices" role="group" aria-label="Who can reach the table">
        {#each offered as { id, label, icon: Icon } (id)}
          <button
            class={['button', { main: id === chosen }]}
            aria-pressed={id === chosen}
            onclick={() => choose(id)}
          >
            <Icon size={16} />
            {label}
          </button>
        {/each}
      </div>
    {/if}
    <div class="news" aria-live="polite">
      {#if leavingFor}
        {const to = $derived(leavingFor)}
        <Warning>Friends on the internet will be cut off.</Warning>
        <div class="choices">
          <button class="button" onclick={() => (leavingFor = null)}>Stay online</button>
          <button class="button" onclick={() => change(to)}>Go offline</button>
        </div>
      {:else}
        {#if server.moved}
          <Warning><b>The address has changed.</b> Send your friends these links again.</Warning>
        {/if}
        {#if onlyHere}
          <Warning>
            <b>Links work only on this computer.</b>
            {#if reach.tunnelled === null}
              To change that, start the server with another <code>--public-url</code>.
            {:else if reach.open && reach.switchable}
              It has no network address. Connect it to a network.
            {:else if !isHost}
              Ask the host to open the server to others, or open the host link here.
            {/if}
          </Warning>
        {:else if reach.open && !reach.stated}
          <p><b>Open to your network</b> <span class="quiet">{reach.origin}</span></p>
        {/if}
        {#if tunnel}<TunnelNews {tunnel} />{/if}
      {/if}
    </div>
  </div>
{/if}

<style>
  .reach,
  .news,
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }

  .reach,
  .news {
    gap: var(--space-2);
  }

  .reach {
    padding: 10px;
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--ink-good) 12%, var(--paper));
  }

  .onlyHere {
    background: color-mix(in srgb, var(--warn) 32%, var(--paper));
  }

  .choices {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  [role='group'] button {
    flex-direction: column;
    gap: 2px;
    padding: 6px 2px;
    font-size: var(--text-xs);
  }

  code {
    white-space: nowrap;
  }
</style>
