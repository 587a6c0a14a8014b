<!-- What the GM keeps beside a page that others write in. -->
<script lang="ts">
  import { addedToMargin } from '@dodeca/journal';
  import { type Answer, LIMITS } from '@dodeca/protocol';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { onDestroy, untrack } from 'svelte';
  import { useText } from '../../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { useJournal } from '../journal.svelte.ts';
  import Markdown from '../reading/Markdown.svelte';

  /** With `open`, its field is always there. */
  const { open = false, ...given }: { id: string; open?: boolean } = $props();
  const [top, journal] = [useTabletop(), useJournal()];

  const id = untrack(() => given.id);
  const fetched = useText(top.session, `handouts/${id}/margin`, () => journal.page(id)?.margin);
  const draft = useDraft(`margin:${id}`, () => fetched.text ?? '');

  let editing = $state(untrack(() => draft.changed));
  let field = $state<HTMLTextAreaElement>();
  let problem = $state('');

  /** Takes what must not be in the page, and the typing that follows. */
  export function take(passages: string[]): void {
    const margin = addedToMargin(draft.value, passages);
    draft.set(passages.length > 0 || !margin ? margin : `${margin}\n\n`);
    if (passages.length > 0) void save();
    else if (field) {
      field.value = draft.value;
      field.focus();
      field.scrollTop = field.scrollHeight;
    }
  }

  async function send(text: string): Promise<Answer> {
    const answer = await top.session.post({
      type: 'write-margin',
      page: id,
      text,
      base: draft.base,
    });
    if (answer.ok) fetched.saved(text);
    problem = answer.ok ? '' : answer.reason;
    return answer;
  }

  async function save(event?: Event): Promise<void> {
    event?.preventDefault();
    if (!draft.changed || (await draft.submit(send))) editing = false;
  }

  // A turn later, since a component that is going sees its state as it was before.
  onDestroy(() =>
    queueMicrotask(() => {
      if (draft.value !== draft.base && !draft.waiting) void draft.submit(send);
    }),
  );
</script>

<form onsubmit={save}>
  <Rule title="Margin" note="Only the GM reads this" />
  {#if open || editing}
    <textarea
      class="field"
      aria-label="Margin"
      rows="3"
      maxlength={LIMITS.sharedPageLength}
      bind:this={field}
      bind:value={draft.value}></textarea>
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    {#if editing || draft.changed}<button class="button">Save the margin</button>{/if}
  {:else}
    {#if fetched.text}<Markdown text={fetched.text} page={id} />{/if}
    <button type="button" class="button bare" onclick={() => (editing = true)}>
      <Pencil size={16} /> Write in the margin
    </button>
  {/if}
  {#if fetched.problem}<Warning>{fetched.problem}</Warning>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  textarea.field {
    padding-block: var(--space-2);
    border-style: dashed;
    resize: vertical;
  }

  button {
    justify-self: start;
  }
</style>
