<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import PassphraseField from '../../ui/PassphraseField.svelte';
  import Rule from '../../ui/Rule.svelte';
  import Warning from '../../ui/Warning.svelte';
  import type { Session } from '../connection/session.svelte.ts';

  const { session, isSet, account }: { session: Session; isSet: boolean; account: string } =
    $props();

  let passphrase = $state('');
  let problem = $state('');

  async function set(to: string | null): Promise<void> {
    const reply = await session.api.setPassphrase(session.pass, to);
    problem = reply.ok ? '' : reply.reason;
    if (reply.ok) passphrase = '';
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void set(passphrase);
  }
</script>

<Rule title="Passphrase" note={isSet ? 'Set' : 'Not set'} />
<p>
  With it, the player link gets you back in on any device, with no GM. Use {LIMITS.shortestPassphrase}
  characters or more, and none of your other passwords.
</p>
<form onsubmit={submit}>
  <PassphraseField bind:value={passphrase} label="New passphrase" {account} isNew />
  <div>
    <button class="button">{isSet ? 'Change it' : 'Set it'}</button>
    {#if isSet}<button type="button" class="button" onclick={() => set(null)}>
        Remove it
      </button>{/if}
  </div>
  {#if problem}<Warning alert>{problem}</Warning>{/if}
</form>

<style>
  form,
  div {
    display: grid;
    gap: var(--space-2);
  }

  div {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
</style>
