<script lang="ts">
  import type { Line } from '@dodeca/protocol';

  const { line }: { line: Line } = $props();
</script>

<span>
  {#each line as piece, index (index)}
    {#if typeof piece === 'string'}{piece}{:else}<b>{piece.strong}</b>{/if}
  {/each}
</span>

<style>
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--text);
  }
</style>
