<!-- Someone who knocks, or has said that a seat is theirs, waits here. -->
<script lang="ts">
  import { type Knock, linkPaths, markOf, type Pass } from '@dodeca/protocol';
  import { notices } from '../../ui/notices.svelte.ts';
  import { api } from '../connection/api.ts';
  import { go } from '../routes/router.svelte.ts';
  import Doorstep from './Doorstep.svelte';
  import { forget, knockedWith } from './memory.ts';

  const { pass, tableName, claim }: { pass: Pass; tableName: string; claim: Knock['claim'] } =
    $props();

  async function withdraw(): Promise<void> {
    const [asked, code] = [pass, knockedWith(pass.table)];
    const reply = await api.withdrawReturn(asked);
    if (!reply.ok) {
      notices.show({ text: reply.reason, tone: 'warning' });
      return;
    }
    forget({ place: 'seat', pass: asked });
    go(code ? linkPaths.player(asked.table, code) : '/', { replace: true });
  }
</script>

<Doorstep lead="You are knocking at" title={tableName} exit={false}>
  <p>Waiting for the GM to let you in{claim ? `, as ${claim.name}` : ''}.</p>
  {#if claim}<p>If they ask, your code is <b>{markOf(claim.device)}</b>.</p>{/if}
  <p class="quiet">Keep this page open, and you will go in as soon as they do.</p>
  {#if claim}<button class="button bare" onclick={withdraw}>That’s not me</button>{/if}
</Doorstep>
