<script lang="ts">
  import type { DeviceView } from '@dodeca/protocol';
  import Rule from '../../ui/Rule.svelte';
  import Warning from '../../ui/Warning.svelte';
  import type { Session } from '../connection/session.svelte.ts';

  const { session, devices }: { session: Session; devices: DeviceView[] } = $props();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let leaving = $state(false);

  const signOut = (device: string): unknown => session.send({ type: 'sign-out', device });
</script>

<Rule title="Devices" />
<ul aria-label="Devices">
  {#each devices.toReversed() as { id, label, since } (id)}
    {const isThis = $derived(id === session.seen.device)}
    <li>
      <p>
        <b>{label}</b>
        {#if isThis}(this one){/if}
        {#if since}<small class="quiet">Since {when.format(since)}</small>{/if}
      </p>
      <button class="button" onclick={() => (isThis ? (leaving = !leaving) : signOut(id))}>
        {isThis && leaving ? 'Stay' : 'Sign out'}
      </button>
      {#if isThis && leaving}
        <div>
          <Warning alert>
            To come back here you need your passphrase, or {session.seen.seat?.gm?.links.recovery
              ? 'your recovery link'
              : 'the GM to let you in'}.
          </Warning>
          <button class="button outline" onclick={() => signOut(id)}>Sign this device out</button>
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul,
  li,
  div {
    display: grid;
    gap: var(--space-2);
  }

  li {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  div {
    grid-column: 1 / -1;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }
</style>
