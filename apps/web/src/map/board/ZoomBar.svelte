<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { useMapDesk } from './map-desk.svelte.ts';

  /** `right` is how far from the window's edge it stands, in pixels. */
  const { zoom, right }: { zoom: number; right: number } = $props();
  const desk = useMapDesk();
</script>

<div class="floating" role="group" aria-label="Zoom" style:right="{right}px">
  <button
    class="button bare square"
    aria-label="Zoom out"
    aria-keyshortcuts="-"
    onclick={() => desk.map?.zoomBy(1 / 1.25)}
  >
    <Minus size={16} />
  </button>
  <button class="quiet" title="Show the whole map" onclick={() => desk.map?.frame()}>
    {Math.round(zoom * 100)}%
  </button>
  <button
    class="button bare square"
    aria-label="Zoom in"
    aria-keyshortcuts="+"
    onclick={() => desk.map?.zoomBy(1.25)}
  >
    <Plus size={16} />
  </button>
</div>

<style>
  div {
    position: absolute;
    bottom: var(--space-2);
    display: flex;
    flex-direction: column-reverse;
    border-radius: var(--radius-lg);
  }

  .quiet {
    height: var(--touch);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
