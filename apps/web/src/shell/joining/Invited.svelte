<!-- Asks the server what a link is for, and about any seat that this browser has at its table. -->
<script lang="ts">
  import { type Invitation, linkPaths, type TableSummary } from '@dodeca/protocol';
  import { onMount, type Snippet } from 'svelte';
  import { api, turnedDown } from '../connection/api.ts';
  import { go, router } from '../routes/router.svelte.ts';
  import { recall, recoverSeats } from './memory.ts';
  import Trouble from './Trouble.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    table: string;
    code: string;
    kind: Invitation['kind'];
    children: Snippet<[invitation: Invitation, held: TableSummary | null]>;
  }

  const { table, code, kind, children }: Props = $props();

  let failure = $state.raw<{ status: number; reason: string }>();
  let found = $state.raw<{ invitation: Invitation; held: TableSummary | null }>();

  onMount(async () => {
    const { route } = router;
    const moveOn = (path: string): void => {
      if (router.route === route) go(path, { replace: true });
    };

    const recovery = recall('seat', table) ? null : await recoverSeats();
    if (recovery && !recovery.ok) {
      failure = recovery;
      return;
    }
    const pass = recall('seat', table)?.pass;
    const seat = pass && (await api.summary(pass));
    const held = seat?.ok ? seat.body : null;
    // A seat that could not be checked may still be good, and a new one would take its place.
    if (seat && !seat.ok && !turnedDown(seat)) {
      failure = seat;
      return;
    }
    if (held && kind === 'player') {
      moveOn(linkPaths.table(table));
      return;
    }

    const reply = await api.invitation(table, code);
    if (reply.ok && reply.body.kind === kind) found = { invitation: reply.body, held };
    else if (reply.ok) moveOn(linkPaths[reply.body.kind](table, code));
    // A handover works once, but people come back to their seat by the link they were sent.
    else if (held) moveOn(linkPaths.table(table));
    else failure = reply;
  });
</script>

{#if found}
  {@render children(found.invitation, found.held)}
{:else if failure}
  <Trouble {failure} />
{:else}
  <Waiting />
{/if}
