<script lang="ts">
  import { LIMITS, undoneActions, type FeedPage } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import { timeOf } from '../../ui/words.ts';
  import Entry from './Entry.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const PAUSE_MS = 200;

  let typed = $state('');
  let found = $state.raw<FeedPage | null>(null);
  let problem = $state('');

  const undone = $derived(undoneActions(top.session.seen.feed.entries, found?.undone));
  const words = $derived(typed.trim());

  async function search(wanted: string, held: FeedPage | null = null): Promise<void> {
    const page = await top.session.client.search?.(wanted, held?.entries[0]?.id);
    if (!page || wanted !== words) return;
    problem = page.ok ? '' : page.reason;
    if (!page.ok) return;
    found = {
      entries: [...page.entries, ...(held?.entries ?? [])],
      undone: [...(page.undone ?? []), ...(held?.undone ?? [])],
      more: page.more,
    };
  }

  $effect(() => {
    if (!words) found = null;
    const timer = words
      ? setTimeout((wanted: string) => void search(wanted), PAUSE_MS, words)
      : undefined;
    return () => clearTimeout(timer);
  });
</script>

<header role="search">
  <input
    class="field"
    type="search"
    aria-label="Search the log"
    placeholder="A name, or a few words"
    maxlength={LIMITS.searchLength}
    bind:value={typed}
    onkeydown={({ key }) => key === 'Escape' && close()}
    {@attach (input: HTMLInputElement) => input.focus()}
  />
  <button class="button" onclick={close}>Done</button>
</header>
<section aria-label="Found">
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  {#each found?.entries.toReversed() ?? [] as entry (entry.id)}
    <div>
      <small>{timeOf(entry.at)}</small>
      <Entry
        entry={{ ...entry, action: null }}
        undone={undone.has(entry.action ?? '')}
        recent={false}
        latest={false}
        fresh={false}
      />
    </div>
  {:else}
    <p class="quiet" role="status">
      {found
        ? 'Nothing in the log has all of those words.'
        : 'Chat, rolls and all else in the log can be searched.'}
    </p>
  {/each}
  {#if found?.more}<button class="button bare" onclick={() => search(words, found)}>
      Search further back
    </button>{/if}
</section>

<style>
  header {
    display: flex;
    gap: var(--space-2);
    padding: 10px;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0 10px 10px;
    overflow-y: auto;
  }

  small,
  p {
    padding: 0 var(--space-3);
  }

  small {
    color: var(--text-3);
    font-size: var(--text-xs);
  }
</style>
