<!-- A box for a formula, which offers the sheet's fields after an @. -->
<script lang="ts">
  import { type Field, OPEN_LIMITS } from '@dodeca/open/public';
  import AtSign from '@lucide/svelte/icons/at-sign';
  import { tick } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { bringIntoView } from '../../ui/bring-into-view.ts';
  import { type Completion, completions } from './completion.ts';

  /** The rest, such as `id` or `aria-label`, goes to the input. */
  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string;
    fields: Field[];
  }

  let { value = $bindable(), fields, ...rest }: Props = $props();

  const list = $props.id();
  let input: HTMLInputElement;
  /** Where the typing is. Null while nothing is to be offered. */
  let caret = $state<number | null>(null);
  let marked = $state(0);
  /** The box is too low in the window for the list to hang under it. */
  let upward = $state(false);

  const offers = $derived(caret === null ? [] : completions(value, caret, fields));

  function offer(): void {
    [caret, marked] = [input.selectionStart, 0];
    upward = input.getBoundingClientRect().bottom > innerHeight * 0.6;
  }

  async function write(formula: string, at: number): Promise<void> {
    [value, caret] = [formula, null];
    await tick();
    input.focus();
    input.setSelectionRange(at, at);
  }

  const take = (chosen: Completion): void => void write(chosen.formula, chosen.caret);

  async function begin(): Promise<void> {
    const at = document.activeElement === input ? (input.selectionEnd ?? 0) : value.length;
    const before = value.slice(0, at).replace(/@?$/, '@');
    await write(before + value.slice(at), before.length);
    offer();
  }

  function press(event: KeyboardEvent): void {
    const [{ key }, chosen] = [event, offers[marked]];
    if (!chosen) return;
    if (key === 'ArrowDown' || key === 'ArrowUp')
      marked = (marked + (key === 'ArrowDown' ? 1 : offers.length - 1)) % offers.length;
    else if (key === 'Escape') caret = null;
    // After a name that is typed out, these keys go on to do what they always do.
    else if ((key === 'Enter' || key === 'Tab') && chosen.formula !== value) take(chosen);
    else {
      if (/^(?:Enter|Home|End|Arrow)/.test(key)) caret = null;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const keepFocus = (event: MouseEvent): void => event.preventDefault();
</script>

<div class="formula" oninput={offer} onfocusout={() => (caret = null)} onkeydowncapture={press}>
  <input
    bind:this={input}
    class="field"
    role="combobox"
    aria-autocomplete="list"
    aria-expanded={offers.length > 0}
    aria-controls={list}
    aria-activedescendant={offers[marked] && `${list}-${marked}`}
    maxlength={OPEN_LIMITS.formulaLength}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    onclick={() => (caret = null)}
    {...rest}
    bind:value
  />
  <button
    type="button"
    class="button bare square"
    tabindex="-1"
    aria-label="Put in a field"
    onmousedown={keepFocus}
    onclick={begin}
  >
    <AtSign size={16} />
  </button>
  {#if offers.length > 0}
    <div
      id={list}
      class={{ upward }}
      role="listbox"
      aria-label="Fields to name"
      tabindex="-1"
      onmousedown={keepFocus}
    >
      {#each offers as each, index (each.word)}
        <button
          type="button"
          id="{list}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === marked}
          onclick={() => take(each)}
          {@attach index === marked && bringIntoView}
        >
          <b class="clipped">@{each.word}</b>
          <small class="clipped">{each.name}</small>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .formula {
    position: relative;
    min-width: 0;
  }

  input {
    padding-right: var(--touch);
  }

  input[aria-invalid='true'] {
    border-color: var(--warn);
  }

  :global(.paper) input[aria-invalid='true'] {
    border-color: var(--ink-warn);
  }

  .formula > .square.bare,
  .formula > .square.bare:hover:enabled {
    position: absolute;
    top: 0;
    right: 0;
    background: none;
  }

  [role='listbox'] {
    position: absolute;
    z-index: 2;
    top: calc(100% + var(--space-1));
    width: 100%;
    max-height: calc(4.5 * var(--touch));
    padding: var(--space-1);
    overflow-y: auto;
    border-radius: var(--radius-md);
    background: var(--raised);
    box-shadow: var(--shadow-float);
    color: var(--text);
  }

  .upward[role='listbox'] {
    top: auto;
    bottom: calc(100% + var(--space-1));
  }

  [role='option'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }

  small {
    color: var(--text-2);
  }
</style>
