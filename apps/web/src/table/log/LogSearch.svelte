<!-- The log under a search and a filter. It goes on as play does. -->
<script lang="ts">
  import { type FeedFilter, LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import { Findings } from './findings.svelte.ts';
  import { type Query, useLogSight } from './log-sight.svelte.ts';
  import Log from './Log.svelte';
  import LogFilter from './LogFilter.svelte';

  const top = useTabletop();
  const sight = useLogSight();

  const PAUSE_MS = 200;

  const findings = new Findings(top.session);
  const words = $derived(sight.query?.words.trim() ?? '');
  const only = $derived(sight.query?.only);
  const isLive = $derived(top.session.seen.status.is === 'live');

  function change(part: Partial<Query>): void {
    sight.query &&= { ...sight.query, ...part };
  }

  function close(): void {
    sight.query = null;
  }

  /** Not on coming back from another panel, nor on a phone, whose keyboard would cover the log. */
  function takeFocus(input: HTMLInputElement): void {
    if (untrack(() => !words && !only) && matchMedia('(hover: hover)').matches) input.focus();
  }

  // After a lost connection it asks again, since the log may have a gap.
  $effect(() => {
    const isAsking = words !== '' || only !== undefined;
    if (!isAsking) findings.clear();
    if (!isAsking || !isLive) return;
    const timer = setTimeout((query: Query) => void findings.find(query), PAUSE_MS, {
      words,
      only,
    });
    return () => clearTimeout(timer);
  });

  $effect(() =>
    top.session.watch({
      news: ({ feed = [] }) => {
        for (const [from, to] of feed.flatMap(({ renames = [] }) => renames))
          if (typeof only === 'object' && 'creature' in only && only.creature === from)
            change({ only: { creature: to } });
      },
    }),
  );
</script>

<div class="search" role="search">
  <input
    class="field"
    type="search"
    aria-label="Search the log"
    placeholder="Search"
    maxlength={LIMITS.searchLength}
    bind:value={() => sight.query?.words ?? '', (typed: string) => change({ words: typed })}
    onkeydown={({ key }) => key === 'Escape' && close()}
    {@attach takeFocus}
  />
  <LogFilter bind:only={() => only, (chosen: FeedFilter | undefined) => change({ only: chosen })} />
  <button class="button bare" onclick={close}>Done</button>
</div>
{#if findings.problem}<Warning alert>{findings.problem}</Warning>{/if}
{#if words || only}
  <section aria-label="Found">
    <Log found={findings.page ?? { entries: [], more: false }}>
      {#if findings.page?.more}
        <button class="button bare" onclick={() => findings.goBack()}>Search further back</button>
      {:else if !findings.page?.entries.length}
        <p class="quiet" role="status">
          {#if !findings.page}
            {isLive ? 'Looking…' : 'The log is searched once the connection is back.'}
          {:else if words}
            Nothing {only ? 'under this filter' : 'in the log'} has all of those words.
          {:else}
            The log has nothing of that kind yet.
          {/if}
        </p>
      {/if}
    </Log>
  </section>
{:else}
  <Log />
{/if}

<style>
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr) auto;
    gap: var(--space-1);
    padding: var(--space-1) 2px var(--space-1) 10px;
    border-bottom: 1px solid var(--line);
  }

  .search button {
    padding: 0 var(--space-2);
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  p {
    padding: var(--space-3);
  }
</style>
