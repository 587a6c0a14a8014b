<!-- Where a number on the sheet comes from. -->
<script lang="ts">
  import Explained from '../../../table/glossary/Explained.svelte';

  const { lines }: { lines: string[] } = $props();
</script>

<div role="note">
  {#each lines as line, index (index)}<p><Explained text={line} /></p>{/each}
</div>

<style>
  div {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-1);
    margin: var(--space-1) 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-md);
    background: #fffaf0;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    font-size: var(--text-sm);
  }
</style>
