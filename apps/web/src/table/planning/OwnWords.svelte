<!-- An answer that its player words. -->
<script lang="ts">
  import { LIMITS, type PromptOption } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';

  const { prompt, option }: { prompt: string; option: PromptOption } = $props();
  const top = useTabletop();

  const draft = useDraft(
    () => `answer:${prompt}:${option.id}`,
    () => '',
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void draft.submit((words) => top.send({ type: 'answer', prompt, option: option.id, words }));
  }
</script>

<form onsubmit={submit}>
  <input
    class="field"
    aria-label={option.label}
    placeholder={option.asks}
    autocomplete="off"
    maxlength={LIMITS.wordsLength}
    bind:value={draft.value}
  />
  <button class="button" disabled={!draft.value.trim()}>Say it</button>
</form>

<style>
  form {
    display: flex;
    gap: var(--space-2);
  }
</style>
