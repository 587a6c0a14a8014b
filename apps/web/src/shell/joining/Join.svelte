<script lang="ts">
  import { type Invitation, LIMITS, type Pass, type Regular } from '@dodeca/protocol';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { api } from '../connection/api.ts';
  import Doorstep from './Doorstep.svelte';
  import Invited from './Invited.svelte';
  import { attemptAt, lastName, rememberKnock, rememberName } from './memory.ts';
  import Regulars from './Regulars.svelte';
  import { sitDown } from './sit-down.ts';

  const { table, code }: { table: string; code: string } = $props();

  const draft = useDraft('join', () => lastName().slice(0, LIMITS.nameLength));
  let problem = $state('');

  /** The seat whose passphrase is being asked for. */
  let locked = $state.raw<Regular | null>(null);
  /** A removed seat of the name that was typed. It is offered once, before a new one is taken. */
  let former = $state.raw<Regular>();

  function enter(pass: Pass, tableName: string): void {
    draft.discard();
    rememberKnock(table, code);
    sitDown(pass, tableName, { replace: true });
  }

  async function join(event: SubmitEvent, { name: tableName, people }: Invitation): Promise<void> {
    event.preventDefault();
    const name = draft.value.trim();
    const offered = former;
    former = people.findLast(
      (each) => each.removed && each.name.toLowerCase() === name.toLowerCase(),
    );
    problem = name ? '' : 'Type the name that the others know you by.';
    if (former && former !== offered)
      problem = `${former.name} had a seat here before. Press That’s me to ask for it back, or go on to take a new one.`;
    if (problem) return;
    const reply = await api.takeSeat(table, code, name, attemptAt(table));
    if (reply.ok) {
      rememberName(name);
      enter(reply.body, tableName);
    } else problem = reply.reason;
  }

  async function claim({ seat }: Regular, tableName: string, passphrase?: string): Promise<void> {
    const reply = await api.returnTo(table, code, { seat, passphrase, attempt: attemptAt(table) });
    if (reply.ok) enter(reply.body, tableName);
    else problem = reply.reason;
  }

  function lock(person: Regular | null): void {
    [locked, problem] = [person, ''];
  }
</script>

<Invited {table} {code} kind="player">
  {#snippet children(invitation: Invitation)}
    {const regulars = $derived(
      invitation.people.filter(
        (each) => each === former || (!each.removed && (each.hasPassphrase || !each.isOwner)),
      ),
    )}
    {#if locked}
      {const person = $derived(locked)}
      <Later
        load={() => import('./Passphrase.svelte')}
        props={{
          person,
          tableName: invitation.name,
          problem,
          claim: (passphrase?: string) => claim(person, invitation.name, passphrase),
          back: () => lock(null),
        }}
      />
    {:else}
      <Doorstep lead="You are invited to" title={invitation.name} exit={false}>
        <form onsubmit={(event) => join(event, invitation)}>
          <label>
            <b>Your name</b>
            <input
              class="field"
              bind:value={draft.value}
              maxlength={LIMITS.nameLength}
              autocomplete="nickname"
              enterkeyhint="go"
              aria-invalid={problem !== ''}
              {@attach (field: HTMLElement) => {
                // A phone's keyboard would cover the people below.
                if (regulars.length === 0 || matchMedia('(pointer: fine)').matches) field.focus();
              }}
            />
          </label>
          {#if problem}<Warning alert>{problem}</Warning>{/if}
          <button class="button main large">
            {invitation.mustKnock ? 'Knock' : 'Take a seat'}
          </button>
        </form>
        <small class="quiet">
          {invitation.mustKnock ? 'The GM lets each newcomer in.' : 'No account needed.'}
          This browser will remember your seat.
        </small>
        {#if regulars.length > 0}
          <Regulars
            people={regulars}
            choose={(person: Regular) =>
              person.hasPassphrase ? lock(person) : claim(person, invitation.name)}
          />
        {/if}
      </Doorstep>
    {/if}
  {/snippet}
</Invited>

<style>
  form,
  label {
    display: grid;
    gap: var(--space-3);
  }

  label {
    gap: 6px;
    margin-top: var(--space-2);
    font-size: var(--text-md);
    text-align: left;
  }

  input {
    min-height: 52px;
    padding: 0 var(--space-4);
    border-radius: var(--radius-lg);
    font-size: var(--text-lg);
  }

  small {
    font-size: var(--text-sm);
    text-wrap: balance;
  }
</style>
