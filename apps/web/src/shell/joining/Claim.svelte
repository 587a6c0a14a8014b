<!-- Brings a seat to this device, by its QR code, a handover or the GM's recovery link. -->
<script lang="ts">
  import { type Invitation, linkPaths, type TableSummary } from '@dodeca/protocol';
  import { underBase } from '../../ui/base.ts';
  import Warning from '../../ui/Warning.svelte';
  import { api } from '../connection/api.ts';
  import Doorstep from './Doorstep.svelte';
  import Invited from './Invited.svelte';
  import { attemptAt } from './memory.ts';
  import { sitDown } from './sit-down.ts';

  const { table, code }: { table: string; code: string } = $props();

  let problem = $state('');

  async function claim(tableName: string): Promise<void> {
    const reply = await api.claimSeat(table, code, attemptAt(table));
    if (reply.ok) sitDown(reply.body, tableName, { replace: true });
    else problem = reply.reason;
  }

  const whose = (name: string | null): string => (name === 'GM' ? 'the GM' : (name ?? 'a player'));
</script>

<Invited {table} {code} kind="seat">
  {#snippet children({ name, seatName, moves }: Invitation, held: TableSummary | null)}
    {const heldName = $derived(held?.view?.seats[held.seat ?? '']?.name)}
    <Doorstep lead={name} title="This is {whose(seatName)}’s seat" exit={false}>
      {#if heldName === seatName}
        <p>This browser has it already.</p>
        <a class="button main large" href={underBase(linkPaths.table(table))}>Go to the table</a>
      {:else}
        <p>
          Take it, and play on from this device. {moves
            ? 'Its other devices will be signed out, and any passphrase removed.'
            : 'It stays open on its other devices.'}
        </p>
        {#if heldName}
          <Warning>
            This browser has {whose(heldName)}’s seat at this table, and would give that up.
          </Warning>
        {/if}
        {#if problem}<Warning alert>{problem}</Warning>{/if}
        <button class="button main large" onclick={() => claim(name)}>Take this seat</button>
        {#if heldName}
          <a class="button large" href={underBase(linkPaths.table(table))}>Keep my own seat</a>
        {/if}
      {/if}
    </Doorstep>
  {/snippet}
</Invited>
