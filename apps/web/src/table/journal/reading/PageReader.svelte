<!-- A page as it is read, in its dialog or beside the map. Its parent is what scrolls. -->
<script lang="ts">
  import type { ListedPage } from '@dodeca/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { type Snippet, untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import type { LinkSite } from '../addresses.ts';
  import Backlinks from './Backlinks.svelte';
  import { binPages } from '../filing.ts';
  import { useJournal } from '../journal.svelte.ts';
  import PageText from './PageText.svelte';
  import type { Stop, Trail } from '../trail.svelte.ts';

  interface Props {
    /** Its id is read once. */
    stop: Stop;
    page: ListedPage;
    trail: Trail;
    follow: LinkSite['follow'];
    forPlayers?: boolean;
    /** They stand at the top right. */
    tools: Snippet;
    /** It follows the text. */
    children?: Snippet;
  }

  const { stop, page, trail, follow, forPlayers = false, tools, children }: Props = $props();
  const [top, journal] = [useTabletop(), useJournal()];

  const id = untrack(() => stop.id);

  $effect(() => untrack(() => journal.recent.add(id)));

  /** A long page grows for a while before it reaches the place where it was left. */
  function scroll(article: HTMLElement): (() => void) | undefined {
    const [{ top: left = 0, anchor }, frame] = [stop, article.parentElement];
    if (anchor || !frame) return undefined;
    const growth = new ResizeObserver(() => {
      frame.scrollTop = left;
      if (frame.scrollTop >= left - 1) growth.disconnect();
    });
    growth.observe(article);
    return () => growth.disconnect();
  }
</script>

<article {@attach scroll}>
  <header>
    {#if trail.behind.length + trail.ahead.length > 0}
      <button
        class="button bare square"
        aria-label="Back"
        disabled={trail.behind.length === 0}
        onclick={() => trail.back()}
      >
        <ArrowLeft size={18} />
      </button>
      <button
        class="button bare square"
        aria-label="Forward"
        disabled={trail.ahead.length === 0}
        onclick={() => trail.forward()}
      >
        <ArrowRight size={18} />
      </button>
    {/if}
    <small class="quiet clipped">{forPlayers ? '' : page.folder.replaceAll('/', ' › ')}</small>
    {@render tools()}
  </header>
  <h2>{page.title}</h2>
  {#if page.binned}
    <Warning>This page is in the bin.</Warning>
    <button class="button" onclick={() => binPages(top, [id], false)}>Restore</button>
  {/if}
  <PageText {id} jump={stop} {follow} {forPlayers} />
  {#if !forPlayers}<Backlinks {id} {follow} />{/if}
  {@render children?.()}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  header {
    position: sticky;
    z-index: 1;
    top: calc(-1 * var(--inset));
    display: flex;
    align-items: center;
    margin: calc(-1 * var(--inset)) var(--corner) calc(-1 * var(--space-2))
      calc(-1 * var(--space-2));
    padding-top: var(--space-2);
    background: var(--paper);
    box-shadow: 48px 0 var(--paper);
  }

  small {
    flex: 1;
    padding-left: var(--space-2);
  }

  h2 {
    font-size: var(--title);
    overflow-wrap: anywhere;
  }

  article :global(header > button.button:disabled) {
    background: none;
    color: var(--paper-line);
  }
</style>
