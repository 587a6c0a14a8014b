<script lang="ts">
  import type { Point } from '@dodeca/maps';
  import Pin from '../drawing/Pin.svelte';

  const { at, name }: { at: Point; name: string } = $props();
</script>

<Pin {at}>
  <div role="status" aria-label="Ping">
    {#if name}<b>{name}</b>{/if}
  </div>
</Pin>

<style>
  div {
    position: relative;
    display: grid;
    place-items: center;
    width: 96px;
    height: 96px;
  }
  div::before,
  div::after {
    position: absolute;
    inset: 0;
    border: 5px solid var(--gold);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--wall),
      inset 0 0 0 2px var(--wall);
    content: '';
    animation: ripple 1.2s ease-out infinite;
  }
  div::after {
    animation-delay: -0.6s;
  }
  b {
    position: absolute;
    top: 100%;
    padding: 2px 8px;
    border-radius: var(--radius-pill);
    background: var(--gold);
    color: var(--on-gold);
    white-space: nowrap;
  }
  @keyframes ripple {
    from {
      scale: 0.1;
    }
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    div::before,
    div::after {
      animation: none;
    }
  }
</style>
