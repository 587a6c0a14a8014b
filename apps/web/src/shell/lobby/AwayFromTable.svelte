<!-- Something of a table's in the lobby, on a connection of its own. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { provideDraftOwner } from '../../ui/drafts.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import { Session } from '../connection/session.svelte.ts';

  const { pass, children }: { pass: Pass; children: Snippet<[Session]> } = $props();

  provideDraftOwner(() => pass.table);
  const session = new Session(untrack(() => pass));
  onDestroy(() => session.client.close?.());

  const status = $derived(session.seen.status);
</script>

{#if status.is === 'ended'}
  <Warning alert>{status.farewell.reason}</Warning>
{:else if status.is === 'offline'}
  <Warning alert>No answer from the server. This comes back when it does.</Warning>
{:else}
  {@render children(session)}
{/if}
