<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    accept,
    take,
    children,
  }: { accept?: string; take: (file: File) => void; children: Snippet } = $props();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    input.value = '';
    if (file) take(file);
  }
</script>

<label class="button">
  {@render children()}
  <input class="unseen" type="file" {accept} onchange={picked} />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    box-shadow: var(--focus-ring);
  }
</style>
