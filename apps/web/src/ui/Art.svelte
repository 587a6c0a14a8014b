<script lang="ts">
  import { artUrl } from './art.ts';

  const { art, size = 24 }: { art: string; size?: number } = $props();
</script>

<span
  aria-hidden="true"
  style:width="{size}px"
  style:height="{size}px"
  style:mask-image="url({artUrl(art)})"
></span>

<style>
  span {
    display: block;
    flex: none;
    background: currentColor;
    mask-size: contain;
    print-color-adjust: exact;
  }
</style>
