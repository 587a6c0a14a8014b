<!-- What the GM needs when a link has gone astray, or their own seat has. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { linkPaths, type Links } from '@dodeca/protocol';
  import type { Session } from '../session/session.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import Rule from '../ui/Rule.svelte';
  import Warning from '../ui/Warning.svelte';
  import CopyLink from './CopyLink.svelte';
  import Fold from './Fold.svelte';
  import { fullLink } from './full-link.ts';

  const { session, recovery }: { session: Session; recovery: string } = $props();

  async function renew(links: (keyof Links)[], text: string): Promise<void> {
    const answer = await session.send({ type: 'renew-links', links });
    if (answer.ok) notices.show({ text, tone: 'plain' });
  }
</script>

<Fold title="New links, and your recovery link">
  <Rule title="Renew the links" />
  <p>The old links stop working and spectators are sent out. Seated players stay.</p>
  <button
    class="button"
    onclick={() => renew(['player', 'spectator'], 'The links are new. Send them out again.')}
  >
    <RefreshCw size={16} /> Renew both links
  </button>

  <Rule title="Your recovery link" />
  <p>It gets your seat back on any device. Keep a copy outside this browser.</p>
  <Warning>Never share it. Whoever opens it becomes the GM, and you are signed out.</Warning>
  <CopyLink label="Recovery link" link={fullLink(linkPaths.seat(session.pass.table, recovery))} />
  <button
    class="button"
    onclick={() => renew(['recovery'], 'The old recovery link no longer works. Keep the new one.')}
  >
    <RefreshCw size={16} /> Renew, and cancel the old link
  </button>
</Fold>
