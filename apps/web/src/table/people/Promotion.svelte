<!-- Secrets cannot be taken back, so making someone a GM is asked about first. -->
<script lang="ts">
  import { type Command, LIMITS } from '@dodeca/protocol';
  import type { Session } from '../../shell/connection/session.svelte.ts';
  import type { Person } from '../../shell/invitation/company.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import Warning from '../../ui/Warning.svelte';

  interface Props {
    session: Session;
    person: Person;
    /** They are to have the table, and not to share it. */
    alone: boolean;
    close: () => void;
  }

  const { session, person, alone, close }: Props = $props();

  const ownName = $derived(session.seen.table?.seats[session.seen.seat?.id ?? '']?.name ?? '');
  const draft = useDraft('name-as-player', () => (ownName === 'GM' ? '' : ownName));
  let problem = $state('');

  async function send(command: Command): Promise<boolean> {
    const done = close;
    const answer = await session.post(command);
    if (answer.ok) done();
    else problem = answer.reason;
    return answer.ok;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { seat } = person;
    if (alone) void draft.submit((name) => send({ type: 'give-table', seat, name }));
    else void send({ type: 'set-role', seat, role: 'gm' });
  }
</script>

<Page title={alone ? `Hand the table to ${person.name}?` : `Make ${person.name} a co-GM?`}>
  <p>
    {person.name} will see all that a GM does: the hidden map and monsters, the GM’s map notes and handouts,
    and every whisper to or from the GM, past ones too.
  </p>
  <p class="quiet">
    {alone
      ? `You become a player, and your recovery link stops working. Only ${person.name} can give the table back.`
      : 'You share one open scene and one Undo. You can take it back at any time.'}
  </p>
  <form onsubmit={submit}>
    {#if alone}
      <label>
        <b>Your name as a player</b>
        <input class="field" required maxlength={LIMITS.nameLength} bind:value={draft.value} />
      </label>
    {/if}
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    <footer>
      <button type="button" class="button bare" onclick={close}>Cancel</button>
      <button class="button main">{alone ? 'Hand it over' : 'Make co-GM'}</button>
    </footer>
  </form>
</Page>

<style>
  form,
  label {
    display: grid;
    gap: var(--space-2);
  }

  footer {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
