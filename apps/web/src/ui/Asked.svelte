<!-- Something that the server is asked for. The last answer stays up while the next is on its way. -->
<script lang="ts" generics="Body">
  import type { Reply } from '@dodeca/client';
  import type { Snippet } from 'svelte';
  import Warning from './Warning.svelte';

  const { ask, children }: { ask: () => Promise<Reply<Body>>; children: Snippet<[Body]> } =
    $props();

  let reply = $state.raw<Reply<Body>>();
  let tries = $state(0);

  $effect(() => {
    const asked = { tries, stale: false };
    void ask().then((answer) => {
      if (!asked.stale) reply = answer;
    });
    return () => (asked.stale = true);
  });
</script>

{#if !reply}
  <p class="quiet" role="status">Looking through the log…</p>
{:else if reply.ok}
  {@render children(reply.body)}
{:else}
  <div>
    <Warning alert>{reply.reason}</Warning>
    <button class="button" onclick={() => tries++}>Try again</button>
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }

  p,
  div {
    padding: var(--space-3);
  }
</style>
