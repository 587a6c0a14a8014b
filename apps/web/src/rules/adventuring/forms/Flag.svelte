<script lang="ts">
  /** Off, it is left out of what is saved. */
  let { label, on = $bindable() }: { label: string; on: boolean | undefined } = $props();
</script>

<label>
  <input type="checkbox" bind:checked={() => on === true, (ticked) => (on = ticked || undefined)} />
  {label}
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    margin-right: var(--space-4);
    accent-color: var(--gold);
    cursor: pointer;
  }
</style>
