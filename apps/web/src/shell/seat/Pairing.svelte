<!-- Opens the seat on one more device. -->
<script lang="ts">
  import { LIMITS, linkPaths, type Pairing } from '@dodeca/protocol';
  import QrCodeIcon from '@lucide/svelte/icons/qr-code';
  import type { Session } from '../connection/session.svelte.ts';
  import CopyLink from '../invitation/CopyLink.svelte';
  import { fullLink } from '../invitation/full-link.ts';
  import QrCode from '../invitation/QrCode.svelte';
  import Reach from '../invitation/Reach.svelte';

  const { session, pairing }: { session: Session; pairing: Pairing | null } = $props();

  const msLeft = (): number =>
    (pairing?.until ?? 0) - performance.now() - session.client.clockAhead;

  let code = $derived(msLeft() > 0 ? pairing?.code : undefined);

  $effect(() => {
    const timer = setTimeout(() => (code = undefined), msLeft());
    return () => clearTimeout(timer);
  });

  const pair = (on: boolean): unknown => session.send({ type: 'pair-device', on });
</script>

{#if code}
  {const link = $derived(fullLink(linkPaths.seat(session.pass.table, code)))}
  <Reach {session} />
  <QrCode {link} label="QR code that adds a device" />
  <CopyLink {link} label="Link for another device" main />
  <p class="quiet">
    Scan it with your other device, and show it to nobody else. It works once, within {LIMITS.pairingMinutes}
    minutes.
  </p>
  <button class="button" onclick={() => pair(false)}>Cancel this code</button>
{:else}
  <button class="button main" onclick={() => pair(true)}>
    <QrCodeIcon size={16} /> Add a device
  </button>
{/if}
