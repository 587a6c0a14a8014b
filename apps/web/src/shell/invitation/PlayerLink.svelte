<!-- The least of an invitation. -->
<script lang="ts">
  import { linkPaths } from '@dodeca/protocol';
  import type { Session } from '../connection/session.svelte.ts';
  import CopyLink from './CopyLink.svelte';
  import { fullLink } from './full-link.ts';
  import Reach from './Reach.svelte';

  const { session }: { session: Session } = $props();
  const code = $derived(session.seen.seat?.gm?.links.player ?? '');
</script>

<div class="paper">
  <Reach {session} />
  <CopyLink label="Link for friends" link={fullLink(linkPaths.player(session.pass.table, code))} />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius-lg);
  }
</style>
