<!-- A problem or a consequence, set apart from the text around it. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  /** `alert` is for one that answers something just done, and is read out at once. */
  const { alert = false, children }: { alert?: boolean; children: Snippet } = $props();
</script>

<p role={alert ? 'alert' : undefined}>
  <TriangleAlert size={18} />
  <span>{@render children()}</span>
</p>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    color: var(--warn);
    font-size: var(--text-md);
    text-align: left;
    overflow-wrap: anywhere;
  }

  :global(.paper) p {
    color: var(--ink-warn);
  }
</style>
