<script lang="ts">
  import { underBase } from './base.ts';

  /** Without the word, only the die is drawn. */
  const { size = 32, word = true }: { size?: number; word?: boolean } = $props();
</script>

<span class="display">
  <img src={underBase('/dodeca.svg')} alt="" width={size} height={size} />
  {#if word}Dodeca{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 10px;
    font-size: var(--text-xl);
  }
</style>
