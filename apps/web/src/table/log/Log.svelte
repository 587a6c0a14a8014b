<script lang="ts">
  import { type FeedEntry, type FeedPage, undoneActions } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Entry from './Entry.svelte';
  import Housekeeping from './Housekeeping.svelte';
  import { latestEntries } from './latest.ts';
  import Unsent from './Unsent.svelte';

  interface Props {
    /** Only the latest action, with no paging back. */
    latest?: boolean;
    /** Shown in place of the whole log, under `children`. */
    found?: FeedPage;
    children?: Snippet;
  }

  const { latest = false, found, children }: Props = $props();
  const top = useTabletop();

  const OPEN_CARDS = 3;
  const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });

  const feed = $derived(top.session.seen.feed);
  const undone = $derived(undoneActions(feed.entries, found?.undone));
  const entries = $derived(latest ? latestEntries(top) : (found ?? feed).entries);
  const recent = $derived(entries.filter(({ card }) => card).slice(latest ? -1 : -OPEN_CARDS));

  /** Its reader hears, or has heard, more than one group. */
  const isMixed = $derived(
    !latest &&
      (top.groups.length > 0 || new Set(entries.flatMap(({ group }) => group ?? [])).size > 1),
  );

  /** Each entry by itself, but for a run of housekeeping. `day` and `group` are set where one begins. */
  const rows = $derived.by(() => {
    const all: {
      first: FeedEntry;
      run: FeedEntry[];
      day: string | false;
      group: string | false;
    }[] = [];
    entries.forEach((entry, index) => {
      const [before, date] = [entries[index - 1], days.format(entry.at)];
      const day = !latest && date !== days.format(before?.at ?? 0) && date;
      const group = isMixed && entry.group !== before?.group && (entry.group ?? 'Everyone');
      const joins =
        !found && !day && !group && before?.housekeeping && before.id !== top.session.readUpTo;
      if (joins && entry.housekeeping) all.at(-1)?.run.push(entry);
      else all.push({ first: entry, run: [entry], day, group });
    });
    return all;
  });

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

{#snippet told(run: FeedEntry[])}
  {#each run as entry (entry.id)}
    {const isUndone = $derived(entry.action !== null && undone.has(entry.action))}
    <Entry
      {entry}
      undone={isUndone}
      recent={recent.includes(entry)}
      latest={entry === recent.at(-1) && !isUndone}
      fresh={fresh.includes(entry.id)}
      timed={!latest}
    />
  {/each}
{/snippet}

<!-- A reversed column keeps the scroll at the newest entry, unless the reader has left it. -->
<div class="scroll" bind:this={scroller}>
  {#if !latest}<Unsent />{/if}
  <div role="log" aria-live="off" aria-label={latest ? 'Latest' : 'Log'}>
    {#if found}
      {@render children?.()}
    {:else if feed.more && !latest}
      <button class="button bare" onclick={() => top.session.client.loadOlder?.()}>
        Show earlier entries
      </button>
    {:else if entries.length === 0}
      <p class="quiet">Nothing has happened yet. Every roll will show here with its arithmetic.</p>
    {/if}
    {#each rows as { first, run, day, group }, index (first.id)}
      {#if day}<p class="day">{day}</p>{/if}
      {#if group}<p class="group clipped">{group}</p>{/if}
      {#if first.housekeeping}
        <Housekeeping {run}>{@render told(run)}</Housekeeping>
      {:else}
        {@render told(run)}
      {/if}
      {#if run.at(-1)?.id === top.session.readUpTo && rows[index + 1]}<p class="new">
          New since you left
        </p>{/if}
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

  /* It stays in sight above its entries, until the next one covers it. */
  .group {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--behind, var(--panel));
    padding: 2px 0 0;
    border-bottom: 1px solid var(--line);
    color: var(--ally);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .new {
    padding: 2px var(--space-3);
    border-top: 1px solid var(--gold);
    color: var(--gold);
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
