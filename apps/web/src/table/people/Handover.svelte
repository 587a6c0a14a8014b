<!-- The link that moves one seat to another device. -->
<script lang="ts">
  import { linkPaths } from '@dodeca/protocol';
  import type { Session } from '../../shell/connection/session.svelte.ts';
  import type { Person } from '../../shell/invitation/company.ts';
  import CopyLink from '../../shell/invitation/CopyLink.svelte';
  import { fullLink } from '../../shell/invitation/full-link.ts';
  import Heading from '../../shell/invitation/Heading.svelte';
  import QrCode from '../../shell/invitation/QrCode.svelte';
  import Reach from '../../shell/invitation/Reach.svelte';

  const { session, person }: { session: Session; person: Person } = $props();

  const code = $derived(session.seen.seat?.gm?.handovers[person.seat]);
</script>

<div>
  <Heading
    lead="Hand over"
    title={person.seat === session.seen.seat?.id ? 'Your seat' : `${person.name}’s seat`}
  />
  {#if code}
    {const link = $derived(fullLink(linkPaths.seat(session.pass.table, code)))}
    <Reach {session} />
    <QrCode {link} label="QR code of the handover link" />
    <CopyLink {link} label="Handover link" main />
    <p class="quiet">
      Open this on the new device. It works once, and signs out the devices that have the seat now.
    </p>
    <button
      class="button"
      onclick={() => session.send({ type: 'cancel-handover', seat: person.seat })}
    >
      Cancel this link
    </button>
  {:else}
    <p role="status">This link has been used, or cancelled.</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-4);
  }

  p {
    text-align: center;
  }
</style>
