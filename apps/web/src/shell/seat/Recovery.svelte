<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { notices } from '../../ui/notices.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import Warning from '../../ui/Warning.svelte';
  import type { Session } from '../connection/session.svelte.ts';
  import CopyLink from '../invitation/CopyLink.svelte';
  import { recoveryLink } from './recovery-link.ts';

  const { session }: { session: Session } = $props();

  async function renew(): Promise<void> {
    const { ok } = await session.send({ type: 'renew-links', links: ['recovery'] });
    const text = 'The old recovery link no longer works. Keep the new one.';
    if (ok) notices.show({ text, tone: 'plain' });
  }
</script>

<Rule title="Your recovery link" />
<p>It gets your seat back on any device. Keep a copy outside this browser.</p>
<Warning>Never share it. Whoever opens it becomes the GM, and you are signed out.</Warning>
<CopyLink label="Recovery link" link={recoveryLink(session)} />
<button class="button" onclick={renew}>
  <RefreshCw size={16} /> Renew, and cancel the old link
</button>
