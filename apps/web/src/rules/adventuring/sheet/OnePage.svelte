<!-- While this is on screen, printing gives its content alone, shrunk if need be to fit one page. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';

  /** In CSS pixels, what both A4 and Letter hold inside their margins. */
  const PAGE = { width: 680, height: 940 };

  const { children }: { children: Snippet } = $props();

  let printing = $state(false);

  function layOut(page: HTMLElement): () => void {
    document.body.append(page);
    // Shrunk text gets longer lines, so the scale is found by trying.
    for (let scale = 1; scale > 0.01; scale *= 0.95) {
      page.style.zoom = String(scale);
      page.style.width = `${PAGE.width / scale}px`;
      if (page.getBoundingClientRect().height <= PAGE.height) break;
    }
    return () => page.remove();
  }
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (printing = true))}
  onafterprint={() => (printing = false)}
/>

{#if printing}
  <div class="paper one-page" {@attach layOut}>{@render children()}</div>
{/if}

<style>
  @page {
    margin: 12mm;
  }

  .one-page {
    --row: 30px;
    margin: auto;
    background: white;
    print-color-adjust: exact;
  }

  @media print {
    :global(body:has(> .one-page) > :not(.one-page)) {
      display: none;
    }

    :global(:is(html, body):has(.one-page)) {
      color-scheme: light;
      background: white;
    }
  }
</style>
