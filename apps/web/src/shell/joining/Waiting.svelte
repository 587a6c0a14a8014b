<script lang="ts">
  import Logo from '../../ui/Logo.svelte';
</script>

<main>
  <span><Logo size={56} word={false} /></span>
  <p class="quiet" role="status">Connecting…</p>
</main>

<style>
  /* Most waits are over before it shows, so that it does not flash. */
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    min-height: 100dvh;
    font-size: var(--text-base);
    animation: appear var(--time-ui) 400ms backwards;
  }

  span {
    display: flex;
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: roll 900ms var(--ease) infinite;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes roll {
    to {
      rotate: 72deg;
    }
  }
</style>
