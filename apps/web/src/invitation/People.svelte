<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
  import UserX from '@lucide/svelte/icons/user-x';
  import type { CreatureView, SeatId } from '@dodeca/protocol';
  import type { Session } from '../session/session.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { MenuItem } from '../ui/menu-item.ts';
  import Menu from '../ui/Menu.svelte';
  import { companyOf, type Person, watchingWords } from './company.ts';
  import Face from './Face.svelte';
  import Later from '../ui/Later.svelte';
  import { lendingItems } from './lending.ts';

  const { session }: { session: Session } = $props();

  const company = $derived(companyOf(session.seen));
  const isGm = $derived(Boolean(session.seen.seat?.gm));

  let asking = $state.raw<{ about: 'handover' | 'removal'; person: Person }>();
  let open = $state(false);

  function ask(about: 'handover' | 'removal', person: Person): void {
    asking = { about, person };
    open = true;
  }

  async function handOver(person: Person): Promise<void> {
    const answer = await session.send({ type: 'hand-over', seat: person.seat });
    if (answer.ok) ask('handover', person);
  }

  function itemsFor(person: Person): MenuItem[] {
    const removal = {
      label: 'Remove from the table',
      icon: UserX,
      choose: () => ask('removal', person),
    };
    return [
      {
        label: 'Hand the seat to another device',
        icon: MonitorSmartphone,
        choose: () => void handOver(person),
      },
      ...lendingItems(session, person, company),
      ...(person.role === 'player' ? [removal] : []),
    ];
  }

  const nameAt = (seat: SeatId): string => session.seen.table?.seats[seat]?.name ?? 'someone';
  const withLoan = ({ name, lentTo }: CreatureView): string =>
    lentTo ? `${name} (lent to ${nameAt(lentTo)})` : name;

  function partOf({ role, heroes, borrowed }: Person): string {
    const parts = [
      role === 'gm' && 'Runs the game',
      heroes.length > 0 && `Plays ${heroes.map(withLoan).join(', ')}`,
      borrowed.length > 0 && `Borrows ${borrowed.map(({ name }) => name).join(', ')}`,
    ];
    return parts.filter(Boolean).join(' · ') || 'No hero yet';
  }
</script>

<section aria-label="People">
  <ul>
    {#each company as person (person.seat)}
      <li>
        <Face {person} />
        <div>
          <b>{person.name}</b>
          {#if person.seat === session.seen.seat?.id}<span class="quiet">(you)</span>{/if}
          <p class="quiet">{partOf(person)}</p>
        </div>
        <small class={{ here: person.here }}>{person.here ? 'here' : 'away'}</small>
        {#if isGm}
          <Menu
            label="Options for {person.name}"
            class="button bare square"
            items={itemsFor(person)}
          >
            {#snippet trigger()}<Ellipsis size={20} />{/snippet}
          </Menu>
        {/if}
      </li>
    {/each}
  </ul>
  {#if isGm && company.length === 1}
    <p class="quiet note">No players yet. Send them the player link from the invitation.</p>
  {/if}
  <p class="quiet note"><Eye size={16} /> {watchingWords(session.seen.presence.spectators)}</p>
</section>

{#if asking?.about === 'handover'}
  <Dialog bind:open title="Hand over a seat" paper width={380}>
    <Later load={() => import('./Handover.svelte')} props={{ session, person: asking.person }} />
  </Dialog>
{:else if asking}
  <Dialog bind:open title="Remove {asking.person.name}">
    <Later
      load={() => import('./Removal.svelte')}
      props={{ session, person: asking.person, close: () => (open = false) }}
    />
  </Dialog>
{/if}

<style>
  section {
    padding: 10px;
  }

  section,
  ul {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 10px var(--space-2) 10px var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  div {
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    font-size: var(--text-base);
  }

  p,
  small {
    font-size: var(--text-sm);
  }

  small {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--text-3);
    font-weight: 600;
  }

  small:last-child {
    margin-right: 6px;
  }

  small::before {
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    border-radius: 50%;
    content: '';
  }

  .here {
    color: var(--good);
  }

  .here::before {
    background: currentColor;
  }

  .note {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
  }
</style>
