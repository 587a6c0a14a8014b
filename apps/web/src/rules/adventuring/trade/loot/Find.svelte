<!-- One line of a pile: a picture, words, and what can be done about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../../../../ui/Art.svelte';

  interface Props {
    art: string;
    name: string;
    words: Snippet;
    buttons: Snippet;
    /** Unfolded beneath it. */
    children?: Snippet;
  }

  const { art, name, words, buttons, children }: Props = $props();
</script>

<div class="find">
  <div class="line">
    <Art {art} size={38} />
    <div class="words">
      <span class="display">{name}</span>
      {@render words()}
    </div>
    <div class="buttons">{@render buttons()}</div>
  </div>
  {@render children?.()}
</div>

<style>
  .find {
    display: grid;
    gap: var(--space-2);
    padding: 10px;
    border-radius: var(--radius-md);
    background: var(--raised);
  }

  .line,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
  }

  .line > :global(span) {
    color: var(--paper-line);
  }

  .words {
    display: grid;
    flex: 1 1 140px;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .display {
    font-size: var(--text-lg);
  }

  .buttons {
    gap: 6px;
    margin-left: auto;
  }
</style>
