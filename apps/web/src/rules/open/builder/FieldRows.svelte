<script lang="ts">
  import { barToRemoving, type Field, fieldsOf } from '@dodeca/open/public';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { bringIntoView } from '../../../ui/bring-into-view.ts';
  import { keepFocus, Reorder } from '../../../ui/reorder.svelte.ts';
  import FieldForm from './FieldForm.svelte';
  import { KINDS, summaryOf } from './kinds.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  const id = $props.id();
  const bench = useWorkbench();
  const layout = bench.id;

  /** As it was when it was opened. Its row stays if someone else removes it, for what is typed there. */
  let opened = $state.raw<Field | null>(null);
  let announced = $state('');
  let list: HTMLElement;

  const fields = $derived(fieldsOf(bench.layout));
  const rows = $derived(
    opened ? fieldsOf({ fields: { [opened.id]: opened, ...bench.layout.fields } }) : fields,
  );

  const keys = $derived(rows.map((field) => field.id));

  const reorder = new Reorder('y', () => keys, move);
  keepFocus(() => keys);

  function move(field: string, to: number): void {
    announced = `${rows[keys.indexOf(field)]?.name} is now ${to + 1} of ${keys.length}.`;
    const before = keys.filter((each) => each !== field)[to] ?? null;
    void bench.send({ type: 'move-field', layout, field, before });
  }

  async function close({ id: field }: Field): Promise<void> {
    if (opened?.id !== field) return;
    const button = list.querySelector<HTMLElement>('.open .about');
    const hadFocus = list.contains(document.activeElement);
    opened = null;
    await tick();
    if (hadFocus) button?.focus();
  }

  /** Escape closes the open field, whose draft is kept, and not the whole tool. */
  function escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !opened) return;
    event.preventDefault();
    event.stopPropagation();
    void close(opened);
  }

  function remove(field: Field): void {
    const { id: removed, name } = field;
    const bar = barToRemoving(bench.layout, field);
    if (bar !== null) {
      bench.outcome = { text: bar, refused: true };
      return;
    }
    if (opened?.id === removed) opened = null;
    const command = { type: 'remove-field', layout, field: removed } as const;
    void bench.sendUndoable(command, name, `${name} is removed.`);
  }
</script>

<ol bind:this={list} aria-label="Fields" {@attach (element) => on(element, 'keydown', escape)}>
  {#each rows as field, index (field.id)}
    {const Icon = $derived(KINDS[field.kind].icon)}
    {const isOpen = $derived(field.id === opened?.id)}
    {const isAwaited = $derived(!isOpen && !(field.id in bench.saved.fields))}
    <li
      data-row={field.id}
      aria-label={field.name}
      aria-busy={isAwaited}
      class={[
        reorder.sideOf(index),
        { open: isOpen, heading: field.kind === 'heading', carried: reorder.shiftOf(field.id) },
      ]}
      style:translate={reorder.shiftOf(field.id)}
      {@attach isAwaited && bringIntoView}
    >
      <div class="row">
        <button
          class="button bare square grip"
          aria-label="Move {field.name}"
          aria-describedby={id}
          {...reorder.handle(field.id)}
        >
          <GripVertical size={18} />
        </button>
        <button
          class="about"
          aria-expanded={isOpen}
          onclick={() => (opened = isOpen ? null : field)}
        >
          <Icon size={16} />
          <span class="words">
            <span class="clipped">
              <span class="unseen">Change</span>
              <b>{field.name}</b>
              {#if field.kind !== 'heading'}<span class="key">@{field.key}</span>{/if}
            </span>
            {#if field.kind !== 'heading'}
              <small class="clipped">{summaryOf(field, field.id === bench.layout.life)}</small>
            {/if}
          </span>
          <Pencil size={16} />
        </button>
        <button
          class="button bare square"
          aria-label="Remove {field.name}"
          onclick={() => remove(field)}
        >
          <Trash2 size={16} />
        </button>
      </div>
      {#if isOpen}<FieldForm {field} close={() => void close(field)} />{/if}
    </li>
  {:else}
    <li class="quiet empty">This sheet has no fields. Add the first below.</li>
  {/each}
</ol>
<p {id} hidden>Drag it, or press the up and down arrows.</p>
<p class="unseen" aria-live="polite">{announced}</p>

<style>
  li {
    position: relative;
    border-radius: var(--radius-md);
  }

  li:hover,
  .open,
  .carried {
    background: var(--raised);
  }

  .carried {
    z-index: 1;
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }

  .before::before,
  .after::before {
    content: '';
    position: absolute;
    z-index: 2;
    inset: -1px 0 auto;
    border-top: 2px dashed var(--gold);
  }

  .after::before {
    inset: auto 0 -1px;
  }

  .row,
  .about {
    display: flex;
    align-items: center;
  }

  .row > button {
    outline-offset: -2px;
  }

  .grip {
    color: var(--edge);
    cursor: grab;
    touch-action: none;
  }

  .about {
    flex: 1;
    gap: 10px;
    min-width: 0;
    min-height: var(--touch);
    padding-right: var(--space-3);
    border-radius: var(--radius-md);
    color: var(--text-2);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  b {
    color: var(--text);
  }

  .heading b {
    font: 400 var(--text-base) var(--font-display);
  }

  .key {
    margin-left: var(--space-1);
    color: var(--ally);
  }

  .empty {
    padding: var(--space-3);
  }
</style>
