<script lang="ts">
  import { MAP_LIMITS } from '@dodeca/maps';
  import { LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import type { Wording } from './map-desk.svelte.ts';

  const { wording, close }: { wording: Wording; close: () => void } = $props();

  let text = $state(untrack(() => wording.text));

  const EXAMPLES = [
    '[Notice 6](roll)',
    '[3](damage)',
    '[Start the fight](fight)',
    '[Ghoul](reveal)',
    '[Ghoul](leave)',
    '[the secret door](door)',
    '[A pile’s name](loot)',
    '[the shop](shop)',
    '[A handout’s title](handout)',
    '[A scene’s name](scene)',
    '[Recap](tool)',
  ];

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
      rows="14"
      maxlength={MAP_LIMITS.textLength}
      placeholder="Players never get this."
      data-autofocus
      bind:value={text}
      {@attach (field: HTMLTextAreaElement) => {
        field.setSelectionRange(0, 0);
        field.focus();
      }}></textarea>
    <details class="quiet">
      <summary>Make it part of the story</summary>
      <p>
        Begin with <code># A title</code>. Then <code>&gt; words</code> are for reading aloud, and these
        become buttons:
      </p>
      <p>
        {#each EXAMPLES as example (example)}<code>{example}</code>{/each}
      </p>
    </details>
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
  code {
    display: inline-block;
    margin-right: var(--space-2);
  }

  details p {
    margin-top: var(--space-2);
  }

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
