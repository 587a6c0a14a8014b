<!-- A component whose code is fetched only now. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Unfetched from './Unfetched.svelte';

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
  <Unfetched />
{/await}

<style>
  p {
    padding: var(--space-4);
  }
</style>
