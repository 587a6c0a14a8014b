<!-- A component whose code is fetched only now. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';

  interface Given {
    load: () => Promise<{ default: Component<Props> }>;
    props?: Props;
    /** Nothing stands in its place meanwhile. */
    quiet?: boolean;
  }

  const { load, props, quiet = false }: Given = $props();

  const loading = $derived(load());
</script>

{#await loading}
  {#if !quiet}<p class="quiet" role="status">Loading…</p>{/if}
{:then { default: Loaded }}
  <Loaded {...props as Props} />
{:catch}
  <p role="alert">
    That could not be fetched from the server.
    <button class="button" onclick={() => location.reload()}>Reload the page</button>
  </p>
{/await}

<style>
  p {
    display: grid;
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
