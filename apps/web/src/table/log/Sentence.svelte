<script lang="ts">
  import type { Line } from '@dodeca/protocol';
  import Explained from '../glossary/Explained.svelte';

  /** `verbatim` for a line that holds what somebody typed. */
  const { line, verbatim = false }: { line: Line; verbatim?: boolean } = $props();
</script>

{#snippet words(text: string, isOurs: boolean)}
  {#if isOurs && !verbatim}<Explained {text} />{:else}{text}{/if}
{/snippet}

<span>
  {#each line as piece, index (index)}
    <!-- What is bold is a name, unless it is an amount. -->
    {#if typeof piece === 'string'}{@render words(piece, true)}{:else}<b>
        {@render words(piece.strong, /^[−\d]/.test(piece.strong))}
      </b>{/if}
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
