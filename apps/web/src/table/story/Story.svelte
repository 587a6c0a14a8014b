<!-- The passage that the GM is at, with its text to read aloud and its cues. -->
<script lang="ts">
  import { cellAt } from '@dodeca/maps';
  import type { Card as CardView } from '@dodeca/protocol';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { bringing } from '../../map/scenes/bring.ts';
  import { isOfView, useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { takeFocus } from '../help/take-focus.ts';
  import PageText from '../journal/reading/PageText.svelte';
  import Card from '../log/Card.svelte';
  import { useLogSight } from '../log/log-sight.svelte.ts';
  import { useBookmark } from './bookmark.svelte.ts';
  import { type Passage, storyOf } from './story.ts';

  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const sight = useLogSight();
  const bookmark = useBookmark();

  const { scene } = $derived(top.table);
  const story = $derived(storyOf(scene));
  const index = $derived(story.findIndex(({ id }) => id === bookmark.passage));
  const passage = $derived(story[index]);

  function turnTo(next: Passage | undefined): void {
    if (!next) return;
    bookmark.turnTo(next.id);
    desk.map?.centreOn(next.at);
  }

  // Where the log is out of sight, the GM still has to see how a roll came out.
  let rolled = $state.raw<CardView | null>(null);
  $effect(() => {
    if (bookmark.passage) rolled = null;
  });
  $effect(() =>
    top.session.watch({
      news: ({ feed = [] }) =>
        (rolled =
          feed.findLast((entry) => entry.card && isOfView(entry, top.table))?.card ?? rolled),
    }),
  );
</script>

{#if scene && passage}
  <section class="paper" aria-label="Story">
    <header>
      <h2>{passage.title}</h2>
      <button
        class="button bare square"
        aria-label="Edit this note"
        title="Edit this note"
        onclick={() => panels.editPage(passage.page)}
      >
        <Pencil size={16} />
      </button>
      <button
        class="button bare square"
        aria-label="Put the story away"
        title="Put the story away"
        onclick={() => (bookmark.open = false)}
      >
        <X size={18} />
      </button>
    </header>
    {#key `${scene.id} ${passage.id} ${passage.page}`}
      <section
        class="text"
        aria-label="Passage"
        tabindex="-1"
        aria-keyshortcuts="a"
        {@attach takeFocus}
      >
        <PageText id={passage.page} note={passage.id} />
      </section>
    {/key}
    <footer>
      <button
        class="button square"
        aria-label="Previous note"
        disabled={index === 0}
        onclick={() => turnTo(story[index - 1])}
      >
        <ChevronLeft size={18} />
      </button>
      <button
        class="button bare"
        onclick={() => top.send(bringing(top, { scene: scene.id, at: cellAt(passage.at) }))}
      >
        <Footprints size={16} /> Put {top.table.group ? 'this group' : 'the party'} here
      </button>
      <button
        class="button square"
        aria-label="Next note"
        disabled={index === story.length - 1}
        onclick={() => turnTo(story[index + 1])}
      >
        <ChevronRight size={18} />
      </button>
    </footer>
  </section>
{/if}
{#if rolled && !sight.shown}
  <div class="rolled">
    <Card card={rolled} bare />
    <button
      class="button bare square"
      aria-label="Put the roll away"
      onclick={() => (rolled = null)}
    >
      <X size={16} />
    </button>
  </div>
{/if}

<style>
  .paper {
    display: flex;
    flex-grow: 1;
    flex-direction: column;
    min-height: 0;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2);
  }

  h2 {
    flex: 1;
    padding-left: var(--space-2);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  footer {
    border-top: 1px solid var(--paper-line);
  }

  .rolled {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: var(--space-2) 0 var(--space-2) var(--space-2);
  }

  .text {
    flex-grow: 1;
    padding: 0 var(--space-4) var(--space-3);
    overflow-y: auto;
  }

  .text > :global(div) {
    font-size: var(--text-md);
  }

  .text :global(blockquote) {
    padding: var(--space-3) var(--space-3) var(--space-1);
    border: 0;
    border-radius: var(--radius-md);
    background: #fffaf0;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    font-style: normal;
  }

  .text :global(blockquote p) {
    font-family: var(--font-display);
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  .paper button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    color: var(--ink-2);
  }
</style>
