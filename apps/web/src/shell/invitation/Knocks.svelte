<!-- Those who wait for this seat to let them in. It draws nothing while nobody does. -->
<script lang="ts">
  import { type Claimant, markOf } from '@dodeca/protocol';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { isAtTheDoor } from '../connection/awaited.ts';
  import type { Session } from '../connection/session.svelte.ts';

  const { session }: { session: Session } = $props();

  const { seat: own, table, presence } = $derived(session.seen);

  const answer = ({ seat, device }: Claimant, admit: boolean): unknown =>
    session.send({ type: 'answer-claim', seat, device, admit });

  function stakeOf({ seat, name }: Claimant): string {
    if (seat === own?.id) return 'They would have your seat too.';
    if (!table?.seats[seat]) return `You removed ${name}, and this restores the seat.`;
    if (table.seats[seat].role === 'gm') return 'They would see all that a GM does.';
    return presence.seats.includes(seat)
      ? `${name} is here now, on another device.`
      : `They get ${name}’s heroes, notes and whispers.`;
  }
</script>

{#if isAtTheDoor(session.seen)}
  <ul aria-label="Knocking">
    {#each Object.entries(own?.gm?.knocking ?? {}) as [seat, { name }] (seat)}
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
    {#each own?.keys?.claimants ?? [] as claimant (claimant.device)}
      {const { seat, device, name, label } = $derived(claimant)}
      <li class="paper">
        <DoorOpen size={18} />
        <p role="alert">
          Is this <b>{seat === own?.id ? 'you' : name}</b>?
          <small class="quiet">{label}, code {markOf(device)}. {stakeOf(claimant)}</small>
        </p>
        <button class="button bare" onclick={() => answer(claimant, false)}>No</button>
        <button class="button admit" onclick={() => answer(claimant, true)}>Let in</button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    gap: 6px;
    max-width: 640px;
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

  small {
    display: block;
    font-size: var(--text-sm);
  }

  button {
    flex: none;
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
