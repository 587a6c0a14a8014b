<!-- Holds an overlay's connection. Nobody attends it, so it shows no trouble and mends what it can. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { Session } from '../../../shell/connection/session.svelte.ts';
  import { partsIn } from './parts.ts';
  import Plates from './Plates.svelte';

  const { pass }: { pass: Pass } = $props();

  const RETRY_MS = 5000;

  let session = $state.raw(new Session(untrack(() => pass)));

  const { status, table, seat } = $derived(session.seen);

  /** It reloads only if the page is there, or an error page would go on the air. */
  async function retry(isOutdated: boolean): Promise<void> {
    const page = isOutdated ? await fetch(location.href).catch(() => null) : null;
    if (page?.ok) location.reload();
    else session = new Session(pass);
  }

  $effect(() => {
    const code = status.is === 'ended' && status.farewell.code;
    if (code !== 'outdated' && code !== 'full' && code !== 'damaged') return;
    const timer = setTimeout(() => void retry(code === 'outdated'), RETRY_MS);
    return () => clearTimeout(timer);
  });

  onDestroy(() => session.client.close?.());
</script>

<!-- A seat's key in the link would bring that seat's secrets. -->
{#if table && !seat && status.is !== 'ended'}
  {#key session}<Plates {session} parts={partsIn(location.search)} />{/key}
{/if}
