<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { type Notice, notices } from './notices.svelte.ts';

  function takeOffer({ id, offer }: Notice): void {
    notices.dismiss(id);
    offer?.take();
  }
</script>

<section aria-label="Notices" aria-live="polite">
  {#each notices.list as notice (notice.id)}
    <div class={notice.tone}>
      {#if notice.tone === 'warning'}<TriangleAlert size={18} color="var(--warn)" />{/if}
      <p>{notice.text}</p>
      {#if notice.offer}
        <button class="button" onclick={() => takeOffer(notice)}>{notice.offer.label}</button>
      {/if}
      <button
        class="button bare square"
        aria-label="Dismiss"
        onclick={() => notices.dismiss(notice.id)}
      >
        <X size={16} />
      </button>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 55;
    inset: calc(var(--alerts) + 132px) var(--space-3) auto;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 520px;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow-float);
    pointer-events: auto;
  }

  .warning {
    background: var(--warn-wash);
  }

  p {
    padding: 6px 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  /* Beside a dialog, and not on its first controls. */
  @media (min-width: 900px) {
    :global(body:has([role='dialog'])) section {
      right: auto;
      max-width: max(280px, 50vw - 240px);
    }
  }

  @media (max-width: 899px) {
    section {
      top: calc(var(--alerts) + var(--space-2) + env(safe-area-inset-top));
    }
  }
</style>
