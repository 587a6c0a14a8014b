<!-- Asks the GM beside which group each latecomer's hero arrives. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Session } from '../../shell/connection/session.svelte.ts';

  const { session, heroes }: { session: Session; heroes: CreatureView[] } = $props();
  const { table, seat } = $derived(session.seen);
  const groups = $derived(seat?.groups ?? [{ id: undefined, name: 'the party' }]);
</script>

<div class="all">
  {#each heroes as { id, name, owner } (id)}
    {const player = $derived(table?.seats[owner ?? '']?.name)}
    <div role="group" aria-label="{name} arrives">
      <UserPlus size={18} />
      <p role="alert"><b>{name}{player ? ` (${player})` : ''} is ready to join.</b></p>
      {#each groups as group (group.id)}
        <button
          class="button main"
          onclick={() =>
            session.send({ type: 'bench', creatures: [id], on: false, group: group.id })}
        >
          <span class="clipped">Beside {group.name}</span>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .all {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
  }

  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) 10px;
    min-width: 0;
  }

  button {
    max-width: 100%;
  }
</style>
