<!-- What a form says so far, read back in plain words. -->
<script lang="ts">
  /** Null while a field is wrong. */
  const { text }: { text: string | null } = $props();
</script>

<p data-testid="read-back" class={{ quiet: text === null }}>
  {text ?? 'Put the marked fields right to read it here.'}
</p>

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--edge);
    background: var(--night);
    overflow-wrap: anywhere;
  }
</style>
