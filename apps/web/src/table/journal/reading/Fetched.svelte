<!-- What stands in the place of a long text until it has come. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FetchedText } from '../../../shell/connection/long-text.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';

  const { fetched, children }: { fetched: FetchedText; children: Snippet<[text: string]> } =
    $props();
</script>

{#if fetched.text !== undefined}{@render children(fetched.text)}
{:else if !fetched.problem}<p class="quiet" role="status">Loading…</p>{/if}
{#if fetched.problem}
  <div>
    <Warning>{fetched.problem}</Warning>
    {#if !fetched.gone}<button type="button" class="button" onclick={() => fetched.fetch()}>
        Try again
      </button>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }
</style>
