<!-- A text of many lines, which is saved when it is left. -->
<script lang="ts">
  import { OPEN_LIMITS } from '@dodeca/open/public';
  import { counted } from '@dodeca/protocol';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { fitToText } from '../../../ui/fit-to-text.ts';
  import Warning from '../../../ui/Warning.svelte';

  interface Props {
    /** Of its draft. */
    name: string;
    label: string;
    text: string;
    save: (text: string) => Promise<boolean>;
  }

  const { name, label, text, save }: Props = $props();
  const draft = useDraft(
    () => name,
    () => text,
  );

  /** Keys have been pressed since it was last sent. Merely passing through saves no old draft. */
  let typing = $state(false);

  const over = $derived(draft.value.length - OPEN_LIMITS.textLength);

  function commit(): void {
    typing = false;
    void draft.submit(save);
  }

  /** Browsers also blur a field that is being removed. Another's words are replaced only when asked. */
  function leave(area: HTMLTextAreaElement): void {
    queueMicrotask(() => {
      if (!area.isConnected || !typing) return;
      if (draft.changed && !draft.overtaken && over <= 0) commit();
      typing = false;
    });
  }
</script>

<div>
  <textarea
    class="field"
    aria-label={label}
    aria-busy={draft.waiting}
    bind:value={draft.value}
    {@attach fitToText(() => draft.value)}
    oninput={() => (typing = true)}
    onblur={({ currentTarget }) => leave(currentTarget)}></textarea>
  {#if over > 0}
    <Warning alert>That is {counted(over, 'character')} more than it can hold.</Warning>
  {:else if draft.overtaken && !draft.waiting}
    <Warning alert>Someone else has changed it meanwhile, to:</Warning>
    <blockquote>{text || 'Nothing'}</blockquote>
  {/if}
  {#if draft.changed && !draft.waiting && (!typing || draft.overtaken)}
    <footer>
      <small class="quiet">Not saved</small>
      <button type="button" class="button bare" onclick={() => draft.discard()}>
        Discard mine
      </button>
      <button type="button" class="button" disabled={over > 0} onclick={commit}>Save mine</button>
    </footer>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  textarea {
    min-height: 84px;
    padding: var(--space-2) var(--space-3);
    field-sizing: content;
    resize: vertical;
  }

  blockquote {
    margin: 0;
    padding-left: var(--space-3);
    border-left: 3px solid var(--paper-line);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  small {
    flex: 1;
  }
</style>
