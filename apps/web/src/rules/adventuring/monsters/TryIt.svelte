<!-- The odds of the party against the monster that is being written. -->
<script lang="ts">
  import type { Authored } from '@dodeca/adventuring/public';
  import type { Reply } from '@dodeca/client';
  import { campOf, LIMITS, type RehearsalReport, sameJson, tallyOf } from '@dodeca/protocol';
  import { tick } from 'svelte';
  import { api } from '../../../shell/connection/api.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import HowMany from '../forms/HowMany.svelte';
  import Fates from '../rehearsal/Fates.svelte';
  import Verdict from '../rehearsal/Verdict.svelte';

  /** Null while a field is wrong. */
  const { monster }: { monster: Authored | null } = $props();
  const top = useTabletop();

  let count = $state(1);
  let playing = $state(false);
  let last = $state.raw<{ of: unknown; reply: Reply<RehearsalReport> } | null>(null);
  let panel = $state<HTMLElement>();

  const isStale = $derived(last !== null && !sameJson(last.of, { monster, count }));

  async function show(): Promise<void> {
    await tick();
    panel?.scrollIntoView({ block: 'start' });
  }

  export async function rehearse(): Promise<void> {
    if (!monster || playing) return;
    const of = { monster, count };
    playing = true;
    void show();
    last = { of, reply: await api.tryMonster(top.session.pass, monster, count) };
    playing = false;
    // Whoever has gone on typing is left where they are.
    if (!isStale) await show();
  }

  const partyIn = ({ creatures }: RehearsalReport): string =>
    tallyOf(creatures.flatMap((each) => (campOf(each) === 'party' ? each.name : [])));
</script>

{#if playing || last}
  <section bind:this={panel} aria-label="Trial">
    <header>
      <h3>Against the party</h3>
      <HowMany {count} most={LIMITS.placedAtOnce} set={(next: number) => (count = next)} />
    </header>
    {#if playing}
      <p class="quiet" role="status">Playing this fight a few hundred times…</p>
    {:else if last?.reply.ok}
      {#if isStale}<Warning>This has changed since. Press Try it again.</Warning>{/if}
      <Verdict report={last.reply.body} />
      <Fates report={last.reply.body} />
      <p class="quiet">
        With {partyIn(last.reply.body)} as they are now. Nothing is saved, and only you see this.
      </p>
    {:else if last && !last.reply.ok}
      <Warning alert>{last.reply.reason}</Warning>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    scroll-margin-top: var(--space-12);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  section :global(h3) {
    font-size: var(--text-base);
  }
</style>
