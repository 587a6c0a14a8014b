<script lang="ts">
  import type { GmDesk } from '@dodeca/protocol';
  import type { Session } from '../../shell/connection/session.svelte.ts';
  import Fold from '../../shell/invitation/Fold.svelte';

  const { session, removed }: { session: Session; removed: GmDesk['removed'] } = $props();

  const seats = $derived(Object.entries(removed));
</script>

{#if seats.length > 0}
  <div>
    <Fold title="Removed ({seats.length})">
      <p class="quiet">
        A restored seat has its notes and whispers, and the heroes that nobody has taken up.
      </p>
      {#each seats as [seat, name] (seat)}
        <p class="seat">
          <b>{name}</b>
          <button class="button" onclick={() => session.send({ type: 'restore-seat', seat })}>
            Restore <span class="unseen">{name}</span>
          </button>
        </p>
      {/each}
    </Fold>
  </div>
{/if}

<style>
  div {
    --ink-2: var(--text-2);
    --paper-line: var(--line);
    padding: 0 var(--space-3);
  }

  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    overflow-wrap: anywhere;
  }
</style>
