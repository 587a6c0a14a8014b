<!-- The way back into a seat that needs no GM. -->
<script lang="ts">
  import type { Regular } from '@dodeca/protocol';
  import PassphraseField from '../../ui/PassphraseField.svelte';
  import Warning from '../../ui/Warning.svelte';
  import Doorstep from './Doorstep.svelte';

  interface Props {
    person: Regular;
    tableName: string;
    problem: string;
    /** With no passphrase, it asks the GM. */
    claim: (passphrase?: string) => Promise<void>;
    back: () => void;
  }

  const { person, tableName, problem, claim, back }: Props = $props();

  let passphrase = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void claim(passphrase);
  }
</script>

<Doorstep lead={tableName} title="Welcome back, {person.name}" exit={false}>
  <form onsubmit={submit}>
    <PassphraseField
      bind:value={passphrase}
      label="Your passphrase"
      account="{person.name} at {tableName}"
    />
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    <button class="button main large">Go to the table</button>
  </form>
  {#if person.isOwner}
    <p class="quiet">Forgotten it? Open your recovery link, or ask the host for it.</p>
  {:else}
    <button class="button large" onclick={() => claim()}>Ask the GM instead</button>
  {/if}
  <button class="button bare" onclick={back}>That’s not me</button>
</Doorstep>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
</style>
