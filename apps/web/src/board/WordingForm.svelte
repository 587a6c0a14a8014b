<script lang="ts">
  import { MAP_LIMITS } from '@dodeca/maps';
  import { LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import type { Wording } from './map-desk.svelte.ts';

  const { wording, close }: { wording: Wording; close: () => void } = $props();

  let text = $state(untrack(() => wording.text));

  function save(words: string): void {
    wording.save(words.trim());
    close();
  }
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
    save(text);
  }}
>
  <h2 class="display">{wording.title}</h2>
  {#if wording.long}
    <textarea
      class="field"
      aria-label={wording.title}
      rows="10"
      maxlength={MAP_LIMITS.textLength}
      placeholder="Players never get this."
      data-autofocus
      bind:value={text}
      {@attach (field: HTMLElement) => field.focus()}></textarea>
    <small class="quiet">
      Begin with <code># A title</code> to make it part of the story. There, <code>&gt; words</code>
      are for reading aloud, and links such as
      <code>[Notice 6](roll)</code> become buttons. The others are <code>damage</code>,
      <code>door</code>, <code>handout</code>, <code>leave</code>, <code>loot</code>,
      <code>reveal</code>, <code>scene</code>, <code>shop</code> and <code>tool</code>.
    </small>
  {:else}
    <input
      class="field"
      aria-label={wording.title}
      required
      maxlength={LIMITS.tableNameLength}
      data-autofocus
      bind:value={text}
      {@attach (field: HTMLElement) => field.focus()}
    />
  {/if}
  <footer>
    <button class="button main">Save</button>
    {#if wording.text}<button type="button" class="button bare" onclick={() => save('')}>
        Delete
      </button>{/if}
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-xl);
  }
  textarea {
    padding-block: var(--space-2);
    resize: vertical;
  }
  footer {
    display: flex;
    justify-content: space-between;
  }
</style>
