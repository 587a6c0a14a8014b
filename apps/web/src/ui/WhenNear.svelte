<!-- Keeps a square free for a picture, which is fetched only once a long list is scrolled to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { size, children }: { size: number; children: Snippet } = $props();

  let near = $state(false);

  function watch(square: Element): () => void {
    const observer = new IntersectionObserver(
      (changes) => (near = changes.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(square);
    return () => observer.disconnect();
  }
</script>

{#if near}
  {@render children()}
{:else}
  <span style:width="{size}px" style:height="{size}px" {@attach watch}></span>
{/if}

<style>
  span {
    flex: none;
  }
</style>
