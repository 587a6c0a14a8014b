<!-- Adds fields as fast as they are typed: each leaves the form at once, and waits in the list. -->
<script lang="ts">
  import type { FieldDraft } from '@dodeca/open/public';
  import Plus from '@lucide/svelte/icons/plus';
  import { onDestroy } from 'svelte';
  import { on } from 'svelte/events';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { focusFault } from '../../adventuring/abilities/faults.ts';
  import FieldParts from './FieldParts.svelte';
  import { beginAtName, focusName } from './focus-name.ts';
  import { KINDS } from './kinds.ts';
  import Problem from './Problem.svelte';
  import { attempt, BLANK } from './typed-field.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  const id = $props.id();
  const { session } = useTabletop();
  const bench = useWorkbench();

  /** The next field begins like the last. */
  let blank = $state.raw(BLANK);
  const draft = useDraft('new-field', () => blank);
  let tried = $state(false);
  let form: HTMLFormElement;
  let isOpen = true;

  onDestroy(() => (isOpen = false));

  const made = $derived(attempt(bench.layout, draft.value, bench.sight));
  const isEmpty = $derived(!draft.value.name && !draft.value.formula);
  const hint = $derived(
    made.key && draft.value.kind !== 'heading'
      ? `Formulas will know it as @${made.key}.`
      : KINDS[draft.value.kind].use,
  );

  $effect(() => {
    bench.adding = made.sound;
  });

  async function add(field: FieldDraft): Promise<void> {
    const typed = $state.snapshot(draft.value);
    const command = { type: 'set-field', layout: bench.id, field } as const;
    blank = { ...typed, name: '', formula: '' };
    draft.discard();
    focusName(form);
    const answer = await bench.send(command);
    if (answer.ok) return;
    if (isOpen && isEmpty) draft.set(typed);
    else session.outbox.keep({ type: 'rules', command }, answer);
  }

  /** Adds the field, or goes to the box that it still needs. */
  function goOn(event: Event): void {
    event.preventDefault();
    const formula = form.querySelector<HTMLElement>('[name=formula]:not(:focus)');
    if (isEmpty) focusName(form);
    else if (formula && !draft.value.formula) formula.focus();
    else {
      tried = !made.sound;
      void (made.sound ? add(made.sound.draft) : focusFault(form));
    }
  }

  /** Submitting would have to wait for the last field's answer. */
  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) goOn(event);
  }
</script>

<form
  bind:this={form}
  aria-label="Add a field"
  novalidate
  onsubmit={goOn}
  {@attach beginAtName}
  {@attach (element) => on(element, 'keydown', press)}
>
  {#if !isEmpty}<Kept {draft} />{/if}
  <FieldParts bind:typed={draft.value} attempt={made} {tried} problemId={id} />
  <footer>
    <Problem {id} problem={made.problem} {hint} />
    <button class="button main"><Plus size={16} />Add field</button>
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
