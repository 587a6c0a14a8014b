<!-- What is wrong in a field, under it. It is there while empty, so that a new fault is read out. -->
<script lang="ts">
  const { id, label, fault }: { id: string; label: string; fault: string | undefined } = $props();
</script>

<small {id} aria-live="polite">{fault && `${label} ${fault}.`}</small>

<style>
  small:not(:empty) {
    margin-top: var(--space-1);
    color: var(--warn);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
