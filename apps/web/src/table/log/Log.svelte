<script lang="ts">
  import { undoneActions } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Entry from './Entry.svelte';
  import { latestEntries } from './latest.ts';
  import Unsent from './Unsent.svelte';

  /** Only the latest action, with no paging back. */
  const { latest = false }: { latest?: boolean } = $props();
  const top = useTabletop();

  const OPEN_CARDS = 3;
  const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });

  const feed = $derived(top.session.seen.feed);
  const undone = $derived(undoneActions(feed.entries));
  const entries = $derived(latest ? latestEntries(top) : feed.entries);
  const recent = $derived(entries.filter(({ card }) => card).slice(latest ? -1 : -OPEN_CARDS));

  let scroller: HTMLElement;
  let fresh = $state.raw<string[]>([]);

  $effect(() =>
    top.session.watch({
      news: ({ feed: news = [] }) => {
        if (news.length > 0) fresh = news.map(({ id }) => id);
        // Whoever speaks wants to see it, wherever they had scrolled to.
        if (news.some(({ speech }) => speech && speech.seat === top.seat?.id))
          scroller.scrollTop = 0;
      },
    }),
  );
</script>

<!-- A reversed column keeps the scroll at the newest entry, unless the reader has left it. -->
<div class="scroll" bind:this={scroller}>
  {#if !latest}<Unsent />{/if}
  <div role="log" aria-live="off" aria-label={latest ? 'Latest' : 'Log'}>
    {#if feed.more && !latest}
      <button class="button bare" onclick={() => top.session.client.loadOlder?.()}>
        Show earlier entries
      </button>
    {/if}
    {#each entries as entry, index (entry.id)}
      {const day = $derived(days.format(entry.at))}
      {#if !latest && day !== days.format(entries[index - 1]?.at ?? 0)}<p class="day">{day}</p>{/if}
      {const isUndone = $derived(entry.action !== null && undone.has(entry.action))}
      <Entry
        {entry}
        undone={isUndone}
        recent={recent.includes(entry)}
        latest={entry === recent.at(-1) && !isUndone}
        fresh={fresh.includes(entry.id)}
        timed={!latest}
      />
      {#if entry.id === top.session.readUpTo && entry !== entries.at(-1)}<p class="new">
          New since you left
        </p>{/if}
    {:else}
      <p class="quiet">Nothing has happened yet. Every roll will show here with its arithmetic.</p>
    {/each}
  </div>
</div>

<style>
  .scroll {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  [role='log'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-bottom: auto;
    padding: 10px;
  }

  p {
    padding: var(--space-3);
  }

  .day {
    padding: 2px var(--space-3);
    color: var(--text-3);
    font-size: var(--text-xs);
    font-weight: 700;
    text-align: center;
  }

  .new {
    padding: 2px var(--space-3);
    border-top: 1px solid var(--gold);
    color: var(--gold);
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
