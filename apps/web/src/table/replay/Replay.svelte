<!-- Stands in for the table, whose connection stays open behind it. -->
<script lang="ts">
  import type { Pass } from '@dodeca/protocol';
  import { onMount, untrack } from 'svelte';
  import { api } from '../../shell/connection/api.ts';
  import { Session } from '../../shell/connection/session.svelte.ts';
  import Doorstep from '../../shell/joining/Doorstep.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { heedWhispers } from '../log/heed-news.svelte.ts';
  import type { RuleSetUi } from '../rule-set-ui.ts';
  import Table from '../Table.svelte';
  import { Playback } from './playback.svelte.ts';
  import ReplayLayout from './ReplayLayout.svelte';

  interface Props {
    live: Session;
    rules: RuleSetUi;
    start: number | undefined;
    close: () => void;
  }

  const { live, rules, start, close }: Props = $props();

  let playback = $state.raw<Playback>();
  let problem = $state<string | null>(null);

  /** Each reader counts its own moments, so another's eyes open at the same time of day. */
  async function sameTime(from: Playback, pass: Pass): Promise<number> {
    const reply = from.moment < from.last && (await api.momentAt(pass, from.at));
    return reply && reply.ok ? reply.body.moment : Infinity;
  }

  async function open(as: string | undefined): Promise<void> {
    const pass = { ...live.pass, as };
    const outline = await api.outline(pass);
    problem = outline.ok ? null : outline.reason;
    if (!outline.ok) return;
    const next = new Playback(pass, outline.body);
    await next.seek(playback ? await sameTime(playback, pass) : (start ?? Infinity));
    problem = next.problem;
    if (problem !== null) return;
    playback?.stop();
    playback = next;
  }

  heedWhispers(untrack(() => live));

  onMount(() => {
    void open(live.pass.as);
    return () => playback?.stop();
  });

  $effect(() => {
    if (problem !== null && playback) notices.show({ text: problem, tone: 'warning' });
  });
</script>

{#if playback}
  {#key playback}
    <Table session={playback.session} {rules}>
      <ReplayLayout {playback} {live} {close} seeAs={(as: string | undefined) => void open(as)} />
    </Table>
  {/key}
{:else}
  <Doorstep
    title={problem ? 'The replay could not be fetched' : 'Going through the log…'}
    exit={false}
  >
    {#if problem}<p role="alert">{problem}</p>{/if}
    <button class="button" onclick={close}>Back to the table</button>
  </Doorstep>
{/if}
