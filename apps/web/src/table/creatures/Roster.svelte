<!-- A headed list in a side panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, tools, children }: Props = $props();
</script>

<section aria-label={title}>
  <header>
    <h2>{title}</h2>
    {@render tools?.()}
  </header>
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    padding: 6px 10px 10px;
  }

  header {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--behind, var(--panel));
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding-left: 6px;
  }

  h2 {
    flex: 1;
    font-size: var(--text-lg);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  ul > :global(.quiet) {
    padding: 0 6px 6px;
  }
</style>
