<!-- What is wrong in a form, or else a hint. It is there while empty, so that a new problem is read out. -->
<script lang="ts">
  import Warning from '../../../ui/Warning.svelte';

  const { id, problem, hint }: { id: string; problem: string | null; hint?: string } = $props();
</script>

<div {id}>
  <div aria-live="polite">
    {#if problem}<Warning>{problem}</Warning>{/if}
  </div>
  {#if hint && !problem}<p class="quiet">{hint}</p>{/if}
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }

  /* A name that is still being completed is not wrong yet. */
  :global(:is(form, section):has([role='listbox'])) [aria-live] {
    visibility: hidden;
  }

  p {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
