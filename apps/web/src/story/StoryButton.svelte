<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { followParty } from './follow-party.svelte.ts';
  import { storyOf } from './story.ts';

  const top = useTabletop();
  followParty(top);

  const story = $derived(storyOf(top.table.scene));
  const passage = $derived(story.find(({ id }) => id === top.story.passage) ?? story[0]);
</script>

{#if passage}
  <button
    class="button bare"
    aria-pressed={top.story.open}
    aria-keyshortcuts="s"
    onclick={() => (top.story = { passage: passage.id, open: !top.story.open })}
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
