<!-- Draws its content while this seat has a page, which may be older than those in its view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useJournal } from './journal.svelte.ts';

  const { id, children }: { id: string; children: Snippet } = $props();
  const journal = useJournal();

  const page = $derived(journal.page(id));
</script>

{#if page && !page.binned}{@render children()}{/if}
