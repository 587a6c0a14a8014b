<!-- A page within a page. Past a few levels, or a number of them, it is only its link. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { useJournal } from '../journal.svelte.ts';
  import type { Nesting } from './page-text.ts';

  interface Props {
    page: string;
    anchor: string;
    nesting: Nesting;
    open: () => void;
    children: Snippet<[nesting: Nesting]>;
  }

  const { page, anchor, open, children, ...given }: Props = $props();
  const journal = useJournal();

  const DEEPEST = 4;

  const { within, room } = untrack(() => given.nesting);
  const name = untrack(() => `${page}#${anchor}`);
  const fits = room.left > 0 && within.length < DEEPEST && !within.includes(name);
  room.left -= Number(fits);
  onDestroy(() => (room.left += Number(fits)));
</script>

<div>
  <button type="button" onclick={open}>
    {journal.page(page)?.title}{anchor && !anchor.startsWith('^') ? ` › ${anchor}` : ''}
  </button>
  {#if fits}{@render children({ within: [...within, name], room })}{/if}
</div>

<style>
  div {
    padding-left: var(--space-3);
    border-left: 3px solid var(--ink-good);
  }

  button {
    min-height: var(--touch);
    color: var(--ink-good);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
