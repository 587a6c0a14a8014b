<!-- Those who wait to be let in. It draws nothing while nobody knocks, or for anyone but the GM. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import type { Session } from '../session/session.svelte.ts';

  const { session }: { session: Session } = $props();

  const knockers = $derived(Object.entries(session.seen.seat?.gm?.knocking ?? {}));
</script>

{#if knockers.length > 0}
  <ul aria-label="Knocking">
    {#each knockers as [seat, { name }] (seat)}
      <li class="paper">
        <DoorOpen size={18} />
        <p role="alert"><b>{name}</b> is knocking</p>
        <button class="button bare" onclick={() => session.send({ type: 'remove-seat', seat })}>
          Not now
        </button>
        <button class="button admit" onclick={() => session.send({ type: 'admit', seat })}>
          Let in
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 6px 6px 6px var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--paper-2);
  }

  p {
    flex: 1;
    margin-left: var(--space-1);
    overflow-wrap: anywhere;
  }

  .bare {
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  li .admit {
    background: var(--ink-good);
    color: var(--paper);
  }
</style>
