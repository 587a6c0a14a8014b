<script lang="ts">
  import { searchBook, termsOf, type Book } from '@dodeca/adventuring/public';
  import { counted } from '@dodeca/protocol';
  import { onMount } from 'svelte';
  import Contents from './Contents.svelte';
  import Marked from './Marked.svelte';
  import Passage from './Passage.svelte';

  interface Props {
    book: Book;
    atTable: boolean;
    /** The section to open at, as `CHAPTER/SECTION`. */
    start?: string | null;
    close: () => void;
  }

  const { book, atTable, start = null, close }: Props = $props();

  let query = $state('');
  let pages = $state<HTMLElement>();
  let reading = $state<string>();

  const terms = $derived(termsOf(query));
  const chapters = $derived(searchBook(book.chapters, terms));
  const found = $derived(chapters.flatMap(({ sections }) => sections).length);

  const articles = (): HTMLElement[] => [...(pages?.querySelectorAll('article') ?? [])];

  function followScroll(): void {
    const line = (pages?.scrollTop ?? 0) + 40;
    reading = articles().findLast(({ offsetTop }) => offsetTop <= line)?.dataset.chapter;
  }

  function turnTo(title: string): void {
    const article = articles().find(({ dataset }) => dataset.chapter === title);
    pages?.scrollTo({ top: article?.offsetTop });
    article?.focus({ preventScroll: true });
  }

  onMount(() => {
    for (const article of articles())
      for (const section of article.querySelectorAll(':scope > section'))
        if (
          `${article.dataset.chapter ?? ''}/${section.getAttribute('aria-label') ?? ''}` === start
        )
          section.scrollIntoView();
  });

  function startOver(): void {
    reading = undefined;
    pages?.scrollTo({ top: 0 });
  }
</script>

<div class="book">
  <header>
    <h2>Rule book</h2>
    <input
      class="field"
      type="search"
      aria-label="Search the rules"
      placeholder="Search: {book.examples}…"
      maxlength="80"
      bind:value={query}
      oninput={startOver}
    />
    <p class="quiet" role="status">
      {#if terms.length > 0}
        {counted(found, 'section')} found
      {:else}
        {book.title}
      {/if}
    </p>
  </header>

  <Contents {chapters} current={reading ?? chapters[0]?.title} {turnTo} />

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="pages" role="document" tabindex="0" bind:this={pages} onscroll={followScroll}>
    {#each chapters as { title, sections } (title)}
      <article tabindex="-1" data-chapter={title}>
        <h3><Marked text={title} {terms} /></h3>
        {#each sections as section (section.title)}
          <Passage {section} {terms} {atTable} />
        {/each}
        {#if title === chapters.at(-1)?.title}
          <button class="button end" onclick={close}>Close the book</button>
        {/if}
      </article>
    {:else}
      <p class="empty">
        <b class="display">No rule has all of those words</b>
        Try fewer, or the start of one.
        <button class="button" onclick={() => (query = '')}>Show the whole book</button>
      </p>
    {/each}
  </div>
</div>

<style>
  .book {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 200px minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
    height: min(860px, 92dvh - var(--space-12) - env(safe-area-inset-bottom));
  }

  header {
    display: grid;
    grid-area: 1 / 1 / 2 / -1;
    grid-template-columns: 200px minmax(0, 400px) auto;
    align-items: center;
    gap: var(--space-2) var(--space-6);
  }

  h2,
  h3 {
    font-size: var(--text-2xl);
  }

  h3 {
    padding-bottom: var(--space-2);
    border-bottom: 2px solid;
  }

  .pages {
    position: relative;
    padding-right: var(--space-3);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  article {
    padding-bottom: var(--space-10);
    outline: none;
  }

  /* Or the last chapter could not be scrolled to the top. */
  article:last-child {
    min-height: 100%;
  }

  .end {
    margin-top: var(--space-6);
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-12) 0;
    text-align: center;
  }

  .empty b {
    font-size: var(--text-xl);
  }

  @media (max-width: 799px) {
    .book {
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: var(--space-3);
    }

    header {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: var(--space-3);
    }

    h2 {
      font-size: var(--text-xl);
    }

    input {
      grid-area: 2 / 1 / 3 / -1;
      margin-top: var(--space-1);
    }

    header p {
      font-size: var(--text-xs);
    }

    .pages {
      padding-right: 0;
    }
  }
</style>
