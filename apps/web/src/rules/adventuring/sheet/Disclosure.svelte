<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  let { label, open = $bindable() }: { label: string; open: boolean } = $props();
</script>

<button class="quiet" aria-expanded={open} onclick={() => (open = !open)}>
  {label}
  <ChevronDown size={16} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    font-size: var(--text-sm);
    font-weight: 700;
  }

  [aria-expanded='true'] :global(svg) {
    rotate: 180deg;
  }
</style>
