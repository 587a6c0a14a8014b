<script lang="ts">
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { dueAt }: { dueAt: number } = $props();
  const top = useTabletop();

  // Worked out once for each deadline, which the server's clock being set later does not move.
  const due = $derived(dueAt);
  const endsAt = $derived(due - top.session.client.clockAhead);
  const secondsLeft = (): number => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));

  const first = untrack(secondsLeft);
  let left = $state(first);

  $effect(() => {
    const timer = setInterval(() => (left = secondsLeft()), 250);
    return () => clearInterval(timer);
  });
</script>

<div role="timer" aria-label="{left} seconds left" style:--share={left / Math.max(1, first)}>
  <b>{left}s</b>
</div>

<style>
  div {
    flex: none;
    width: 54px;
    height: 54px;
    padding: var(--space-1);
    border-radius: 50%;
    background: conic-gradient(var(--gold) calc(var(--share) * 1turn), var(--line) 0);
  }

  b {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: inherit;
    background: var(--panel);
    font-size: var(--text-base);
  }
</style>
