<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rolling } from './rolling.svelte.ts';
  import TnField from './TnField.svelte';

  const { rolling, children }: { rolling: Rolling; children: Snippet } = $props();
</script>

<label class="quiet">
  {@render children()} With a known target number (TN), you see the odds first.
  <TnField label="Known TN" bind:tn={() => rolling.tn, (tn: number | null) => rolling.aimAt(tn)} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    margin: calc(-1 * var(--space-1)) 0;
    font-size: var(--text-sm);
  }
</style>
