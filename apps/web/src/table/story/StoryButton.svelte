<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { followParty } from './follow-party.svelte.ts';
  import { storyOf } from './story.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useBookmark } from './bookmark.svelte.ts';

  const top = useTabletop();
  const bookmark = useBookmark();
  followParty(top, bookmark, useSelection());

  const story = $derived(storyOf(top.table.scene));
  const passage = $derived(story.find(({ id }) => id === bookmark.passage) ?? story[0]);
</script>

{#if passage}
  <button
    class="button bare"
    aria-pressed={bookmark.open}
    aria-keyshortcuts="s"
    onclick={() => bookmark.turnTo(passage.id, !bookmark.open)}
  >
    <BookOpenText size={16} /> <span>Story</span>
  </button>
{/if}

<style>
  button[aria-pressed='true'] {
    color: var(--gold);
  }

  @media (max-width: 599px) {
    button {
      width: var(--control);
      padding: 0;
    }

    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
