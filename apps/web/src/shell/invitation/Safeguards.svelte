<!-- What the GM needs when a link has gone astray, or their own seat has. -->
<script lang="ts">
  import { type GmDesk, inWords } from '@dodeca/protocol';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { notices } from '../../ui/notices.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import type { Session } from '../connection/session.svelte.ts';
  import Recovery from '../seat/Recovery.svelte';
  import Fold from './Fold.svelte';

  const { session, desk }: { session: Session; desk: GmDesk } = $props();

  const handovers = $derived(
    Object.keys(desk.handovers).flatMap((seat) => session.seen.table?.seats[seat]?.name ?? []),
  );

  async function renew(): Promise<void> {
    const answer = await session.send({ type: 'renew-links', links: ['player', 'spectator'] });
    if (answer.ok) notices.show({ text: 'The links are new. Send them out again.', tone: 'plain' });
  }
</script>

<Fold title={desk.links.recovery ? 'New links, and your recovery link' : 'New links'}>
  <Rule title="Renew the links" />
  <p>
    The old links stop working and spectators are sent out. Seated players stay.
    {#if handovers.length > 0}The open handover links end too: for {inWords(handovers)}.{/if}
  </p>
  <button class="button" onclick={renew}><RefreshCw size={16} /> Renew both links</button>
  {#if desk.links.recovery}<Recovery {session} />{/if}
</Fold>
