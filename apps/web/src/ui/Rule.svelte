<!-- A heading on paper, with a line that runs to a note at the right. -->
<script lang="ts">
  const { title, note = '' }: { title: string; note?: string } = $props();
</script>

<div>
  <h3>{title}</h3>
  <hr />
  {#if note}<small class="quiet">{note}</small>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    white-space: nowrap;
  }

  h3 {
    font-size: var(--text-base);
  }

  hr {
    flex: 1;
    border: 0;
    border-top: 1px solid var(--paper-line);
  }

  small {
    font-size: var(--text-sm);
  }
</style>
