<script lang="ts">
  import type { CreatureView, SeatId } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { companyOf, type Person, watchingWords } from '../../shell/invitation/company.ts';
  import Face from '../../shell/invitation/Face.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { type Matter, personMenu } from './person-menu.ts';
  import RemovedSeats from './RemovedSeats.svelte';

  const top = useTabletop();
  const panels = usePanels();
  const { session } = top;

  const company = $derived(companyOf(session.seen));

  let asking = $state.raw<{ about: Matter; person: Person }>();
  let open = $state(false);

  function ask(about: Matter, person: Person): void {
    asking = { about, person };
    open = true;
  }

  function close(): void {
    open = false;
  }

  const nameAt = (seat: SeatId): string => session.seen.table?.seats[seat]?.name ?? 'someone';
  const withLoan = ({ name, lentTo }: CreatureView): string =>
    lentTo ? `${name} (lent to ${nameAt(lentTo)})` : name;

  function partOf({ role, isOwner, heroes, borrowed }: Person): string {
    const parts = [
      role === 'gm' && (isOwner ? 'Runs the game' : 'Co-GM'),
      heroes.length > 0 && `Plays ${heroes.map(withLoan).join(', ')}`,
      borrowed.length > 0 && `Borrows ${borrowed.map(({ name }) => name).join(', ')}`,
    ];
    const none = top.table.group && !top.gm ? 'No hero in this group' : 'No hero yet';
    return parts.filter(Boolean).join(' · ') || none;
  }
</script>

<section aria-label="People">
  <ul>
    {#each company as person (person.seat)}
      {const items = $derived(top.gm ? personMenu(session, person, ask) : [])}
      <li>
        <Face {person} />
        <div>
          <b>{person.name}</b>
          {#if person.seat === session.seen.seat?.id}<span class="quiet">(you)</span>{/if}
          <p class="quiet">{partOf(person)}</p>
          {#if top.gm?.handovers[person.seat]}<p class="open">A handover link is open</p>{/if}
        </div>
        <small class={{ here: person.here }}>{person.here ? 'here' : 'away'}</small>
        {#if items.length > 0}
          <Menu label="Options for {person.name}" class="button bare square" {items}>
            {#snippet trigger()}<Ellipsis size={20} />{/snippet}
          </Menu>
        {/if}
      </li>
    {/each}
  </ul>
  {#if top.gm && company.length === 1}
    <p class="quiet note">No players yet. Send them the player link from the invitation.</p>
  {/if}
  <p class="quiet note"><Eye size={16} /> {watchingWords(session.seen.presence.spectators)}</p>
  {#if top.gm}<RemovedSeats {session} removed={top.gm.removed} />{/if}
  {#if top.seat?.keys}
    <button class="button" onclick={() => (panels.tool = 'My seat')}>
      <KeyRound size={16} /> My devices and passphrase
    </button>
  {/if}
</section>

{#if asking?.about === 'handover'}
  <Dialog bind:open title="Hand over a seat" paper width={380}>
    <Later load={() => import('./Handover.svelte')} props={{ session, person: asking.person }} />
  </Dialog>
{:else if asking?.about === 'removal'}
  <Dialog bind:open title="Remove {asking.person.name}">
    <Later
      load={() => import('./Removal.svelte')}
      props={{ session, person: asking.person, close }}
    />
  </Dialog>
{:else if asking}
  <Dialog bind:open title="Make {asking.person.name} a GM">
    <Later
      load={() => import('./Promotion.svelte')}
      props={{ session, person: asking.person, alone: asking.about === 'succession', close }}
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

  .open {
    color: var(--warn);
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
