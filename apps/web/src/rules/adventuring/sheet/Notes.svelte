<script lang="ts">
  import { type Answer, counted, type CreatureId, LIMITS } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { useText } from '../../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { fitToText } from '../../../ui/fit-to-text.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Warning from '../../../ui/Warning.svelte';

  const SAVE_EVERY_MS = 1000;

  const props: { creature: CreatureId; title?: string | undefined } = $props();
  const top = useTabletop();

  // Kept, since the last save comes when the sheet has already moved on to another creature.
  const creature = untrack(() => props.creature);
  const name = `sheet-notes:${untrack(() => top.seat?.id)}:${creature}`;

  const fetched = useText(
    top.session,
    `creatures/${creature}/note`,
    () => top.seat?.notes[creature],
  );
  const draft = useDraft(name, () => fetched.text ?? '');

  let problem = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const over = $derived(draft.value.length - LIMITS.noteLength);

  async function send(text: string): Promise<Answer> {
    const answer = await top.session.post({ type: 'note', creature, text, base: draft.base });
    if (answer.ok) fetched.saved(text);
    problem = answer.ok ? '' : answer.reason;
    return answer;
  }

  /** One at a time, since each says what it began from. */
  async function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const { value, base, waiting } = draft;
    if (value === base || waiting || value.length > LIMITS.noteLength) return;
    await draft.submit(send);
  }

  $effect(() => {
    if (draft.changed && !draft.waiting && !problem && over <= 0)
      timer ??= setTimeout(() => void save(), SAVE_EVERY_MS);
  });

  // A turn later, since a component that is going sees its state as it was before.
  onDestroy(() => queueMicrotask(() => void save()));
</script>

<svelte:window onpagehide={save} />

<section>
  <Rule
    title={props.title ?? 'Notes'}
    note={draft.changed ? (problem || over > 0 ? 'Not saved' : 'Saving…') : 'Only you see these'}
  />
  <textarea
    class="field"
    aria-label="Private notes"
    placeholder={fetched.settled ? 'Names, debts, suspicions' : 'Loading…'}
    readonly={!fetched.settled || Boolean(top.session.pass.as)}
    bind:value={draft.value}
    {@attach fitToText(() => draft.value)}
    oninput={() => (problem = '')}
    onblur={save}></textarea>
  {#if over > 0}<Warning alert>
      That is {counted(over, 'character')} more than these notes can hold.
    </Warning>
  {:else if problem}<Warning alert>{problem}</Warning>
  {:else if fetched.text === undefined && fetched.problem}<Warning>
      {fetched.problem} What you write is added to your notes.
    </Warning>{/if}
</section>

<style>
  textarea {
    display: block;
    min-height: 84px;
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    field-sizing: content;
    resize: vertical;
  }

  textarea::placeholder {
    color: var(--ink-2);
  }
</style>
