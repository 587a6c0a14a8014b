<script lang="ts">
  import { TOPIC_IDEAS, TOPIC_LENGTH } from '@dodeca/crazy-dungeon/public';
  import { textSchema } from '@dodeca/protocol';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { useHeroDraft } from '../../adventuring/builder/draft.svelte.ts';

  const { add }: { add: (topic: string) => void } = $props();
  const draft = useHeroDraft();
  const id = $props.id();

  const typed = useDraft('topic', () => '');

  const topic = $derived(textSchema(TOPIC_LENGTH).safeParse(typed.value).data);

  /** With no rank left for it, the topic is still listed, ready for one. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!topic) return;
    add(topic);
    const subject = { skill: 'knowledge', topic } as const;
    draft.set(draft.shop.choose(draft.build, { kind: 'rank', subject, by: 1 }).build);
    typed.discard();
  }
</script>

<form onsubmit={submit}>
  <label for="{id}-topic" class="display">Another topic of Knowledge</label>
  <input
    id="{id}-topic"
    class="field"
    list="{id}-ideas"
    maxlength={TOPIC_LENGTH}
    placeholder="Monsters, Cooking…"
    bind:value={typed.value}
  />
  <datalist id="{id}-ideas">
    {#each TOPIC_IDEAS as idea (idea)}<option value={idea}></option>{/each}
  </datalist>
  <button class="button" disabled={!topic}>Add</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    gap: var(--space-2);
    padding: var(--space-3) 14px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius-lg);
  }

  label {
    grid-column: 1 / -1;
    font-size: var(--text-base);
  }
</style>
