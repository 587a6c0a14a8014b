<!-- Adds a row to a list, or changes one. It is no form element, since it may stand inside one. -->
<script lang="ts">
  import { newId } from '@dodeca/client';
  import { type Field, Filler, type Layout, OPEN_LIMITS, type Row } from '@dodeca/open/public';
  import { untrack } from 'svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import type { Filling } from './filling.ts';

  interface Props {
    /** Of its draft. */
    name: string;
    field: Field;
    /** Left out for a new one. */
    row?: Row;
    layout: Pick<Layout, 'fields'>;
    filling: Filling;
    close: () => void;
  }

  const { name, field, row, layout, filling, close }: Props = $props();
  const draft = useDraft(
    () => name,
    () => ({ text: row?.text ?? '', roll: row?.roll ?? '' }),
  );

  const freshId = newId();
  let problem = $state('');

  async function save(): Promise<void> {
    const [text, roll] = [draft.value.text.trim(), draft.value.roll.trim()];
    const tried = roll ? Filler.onTrial(layout).fill(roll) : null;
    problem = text ? (tried?.ok === false ? tried.reason : '') : 'Say what it is.';
    if (problem || draft.waiting) return;
    const written = { id: row?.id ?? freshId, text, roll };
    if (
      await draft.submit(() => filling.change({ type: 'set-row', field: field.id, row: written }))
    )
      close();
  }

  function cancel(): void {
    draft.discard();
    close();
  }

  async function remove({ id }: Row): Promise<void> {
    if (await filling.change({ type: 'remove-row', field: field.id, row: id })) cancel();
  }

  /** A form that opens by itself, for a kept draft, does not take the focus. */
  function focusUnlessKept(input: HTMLInputElement): void {
    if (!untrack(() => draft.kept)) input.focus();
  }

  function press(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Neither key reaches the form or the dialog around it.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter') void save();
    else cancel();
  }
</script>

<div role="group" aria-label={row ? `Change ${row.text}` : `New row of ${field.name}`}>
  <input
    class="field"
    aria-label="What it is"
    placeholder="What it is"
    autocomplete="off"
    maxlength={OPEN_LIMITS.rowLength}
    bind:value={draft.value.text}
    onkeydowncapture={press}
    {@attach focusUnlessKept}
  />
  <input
    class="field"
    aria-label="Its roll"
    placeholder="Its roll, if any, such as 1d8 + 2"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    maxlength={OPEN_LIMITS.formulaLength}
    bind:value={draft.value.roll}
    oninput={() => (problem = '')}
    onkeydowncapture={press}
  />
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  <footer>
    {#if row}<button type="button" class="button bare remove" onclick={() => remove(row)}>
        Remove
      </button>{/if}
    <button type="button" class="button bare" onclick={cancel}>Cancel</button>
    <button type="button" class="button main" onclick={save}>{row ? 'Save' : 'Add'}</button>
  </footer>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-top: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius-lg);
    background: var(--paper-2);
  }

  input::placeholder {
    color: var(--ink-2);
  }

  footer {
    display: flex;
    justify-content: end;
  }

  .remove {
    margin-right: auto;
  }
</style>
