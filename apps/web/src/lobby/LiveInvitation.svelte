<!-- A table's invitation away from the table, on a connection of its own. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import Invitation from '../invitation/Invitation.svelte';
  import { Session } from '../session/session.svelte.ts';
  import Warning from '../ui/Warning.svelte';

  const { pass }: { pass: Pass } = $props();

  const session = new Session(untrack(() => pass));
  onDestroy(() => session.client.close());

  const status = $derived(session.seen.status);
</script>

{#if status.is === 'ended'}
  <Warning alert>{status.farewell.reason}</Warning>
{:else if status.is === 'offline'}
  <Warning alert>No answer from the server. The invitation comes back when it does.</Warning>
{:else}
  <Invitation {session} />
{/if}
