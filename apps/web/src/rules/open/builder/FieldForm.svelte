<!-- Changes one field, under its row. -->
<script lang="ts">
  import type { Field } from '@dodeca/open/public';
  import { keepInView } from '../../../ui/bring-into-view.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { focusFault } from '../../adventuring/abilities/faults.ts';
  import FieldParts from './FieldParts.svelte';
  import { beginAtName } from './focus-name.ts';
  import { KINDS } from './kinds.ts';
  import Problem from './Problem.svelte';
  import { attempt, merged, typedFrom } from './typed-field.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  const { field, close }: { field: Field; close: () => void } = $props();

  const id = $props.id();
  const bench = useWorkbench();
  const layout = bench.id;
  const draft = useDraft(
    () => `sheet-field:${layout}:${field.id}`,
    () => typedFrom(field),
  );
  let tried = $state(false);

  const isGone = $derived(!(field.id in bench.layout.fields));
  const made = $derived(
    attempt(bench.layout, draft.value, bench.sight, isGone ? undefined : field.id),
  );
  const hint = $derived.by(() => {
    if (isGone) return 'This field has been removed meanwhile. Saving adds it again.';
    if (made.key && made.key !== field.key && field.kind !== 'heading')
      return `@${field.key} becomes @${made.key} in every formula.`;
    return KINDS[draft.value.kind].use;
  });

  $effect(() => {
    if (!draft.overtaken || draft.waiting) return;
    const saved = typedFrom(field);
    [draft.value, draft.base] = [merged(draft.value, draft.base, saved), saved];
  });

  $effect(() => {
    bench.changing = made.sound;
    return () => (bench.changing = undefined);
  });

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const [{ sound }, done] = [made, close];
    tried = true;
    if (!sound) return focusFault(event.currentTarget);
    if (await draft.submit(() => bench.send({ type: 'set-field', layout, field: sound.draft })))
      done();
  }

  function cancel(): void {
    draft.discard();
    close();
  }
</script>

<form
  aria-label="Change {field.name}"
  novalidate
  onsubmit={save}
  {@attach keepInView}
  {@attach beginAtName}
>
  <Kept {draft} />
  <FieldParts bind:typed={draft.value} attempt={made} own={field} {tried} problemId={id} />
  <footer>
    <Problem {id} problem={made.problem} {hint} />
    <button type="button" class="button bare" onclick={cancel}>Cancel</button>
    <button class="button main">Save</button>
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-3);
    scroll-margin-top: var(--touch);
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
