<!-- Beside the chat box or the dice tray: completes the name of a field, and says whose it is. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { FieldNamesProps } from '../../../table/rule-set-ui.ts';
  import { type Completion, completions } from '../completion.ts';
  import { fieldsOfCreature, previewFor } from './formulas.ts';

  const { box, text, formula, roller, write }: FieldNamesProps = $props();
  const top = useTabletop();

  const MOST_OFFERED = 6;

  let caret = $derived(Math.min(text.length, box.selectionStart ?? 0));

  const found = $derived(roller ? completions(text, caret, fieldsOfCreature(top, roller)) : []);
  /** None once a name is typed out. */
  const offers = $derived(found[0]?.formula === text ? [] : found.slice(0, MOST_OFFERED));
  const shown = $derived(roller && formula ? previewFor(top, roller, formula) : null);

  async function take(chosen: Completion): Promise<void> {
    write(chosen.formula);
    await tick();
    box.focus();
    box.setSelectionRange(chosen.caret, chosen.caret);
    caret = chosen.caret;
  }

  function press(event: Event): void {
    const [{ key, shiftKey }, [first]] = [event as KeyboardEvent, offers];
    if (key !== 'Tab' || shiftKey || !first) return;
    event.preventDefault();
    void take(first);
  }

  $effect(() => {
    const follow = (): void => void (caret = box.selectionStart ?? 0);
    const stops = [on(box, 'keydown', press), on(box, 'keyup', follow), on(box, 'click', follow)];
    return () => stops.forEach((stop) => stop());
  });
</script>

{#if offers.length > 0}
  <div role="group" aria-label="Fields of {roller?.name}">
    {#each offers as each (each.word)}
      <button
        type="button"
        class="choice"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => take(each)}
      >
        <b class="clipped">@{each.word}</b>
        <small class="quiet clipped">{each.name}</small>
      </button>
    {/each}
  </div>
{:else}
  <p class="quiet" role="status">
    {#if !roller}
      Whose field is it? {top.gm ? 'Select one creature, or choose' : 'Choose'} with the face beside the
      chat box.
    {:else}
      For <b>{roller.name}</b>{#if shown}: {shown.problem || shown.plain}{/if}
    {/if}
  </p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    text-align: left;
  }

  small,
  p {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
