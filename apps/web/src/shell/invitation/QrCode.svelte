<script lang="ts">
  import { encode } from 'uqr';

  const { link, label }: { link: string; label: string } = $props();

  const code = $derived(encode(link, { border: 3 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}>
  <path d={squares} shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: var(--qr-size, 208px);
    max-width: 100%;
    margin-inline: auto;
    border-radius: var(--radius-lg);
    background: #fffaf0;
    fill: var(--ink);
    forced-color-adjust: none;
  }
</style>
