<script lang="ts">
  import { splitAtMatches } from '@dodeca/adventuring/public';

  const { text, terms }: { text: string; terms: RegExp[] } = $props();
</script>

{#each splitAtMatches(text, terms) as piece, index (index)}
  {#if index % 2 === 1}<mark>{piece}</mark>{:else}{piece}{/if}
{/each}

<style>
  mark {
    border-radius: 3px;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
