<!-- A sheet's fields on paper. It knows nothing of the table, so it also draws a preview or a monster. -->
<script lang="ts">
  import {
    type Field,
    Filler,
    numberIn,
    poolIn,
    type PoolField,
    rowsIn,
    textIn,
    type Values,
  } from '@dodeca/open/public';
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import Rule from '../../../ui/Rule.svelte';
  import { isWordIn, layoutWith, preview } from '../rolls/formulas.ts';
  import type { Filling, Roll } from './filling.ts';
  import ListField from './ListField.svelte';
  import NumberField from './NumberField.svelte';
  import PoolMeter from './PoolMeter.svelte';
  import RollButton from './RollButton.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    /** In their order. */
    fields: Field[];
    values: Values;
    /** The values are a view's: the worked fields are among them, and a pool may be a word. */
    viewed?: boolean;
    /** Without it, they are only read. */
    filling?: Filling | undefined;
    roll?: Roll | undefined;
    /** Shown under a pool when its name is pressed. */
    history?: Snippet<[PoolField, number]> | undefined;
  }

  const { fields, values, viewed = false, filling, roll, history }: Props = $props();

  const isWord = (pool: Field): boolean => viewed && isWordIn(values)(pool);
  const layout = $derived(layoutWith(fields));
  const filler = $derived(new Filler(layout, values, isWord));

  function workedOut(field: Field & { formula: string }): number | undefined {
    const value = viewed ? values[field.id] : filler.worked(field)?.value;
    return typeof value === 'number' ? value : undefined;
  }

  const plain = (formula: string): string => preview(filler, formula).plain;
</script>

<div class="fields">
  {#each fields as field (field.id)}
    {#if field.kind === 'heading'}
      <div class="whole heading"><Rule title={field.name} /></div>
    {:else if field.kind === 'number'}
      <NumberField {field} value={numberIn(values, field)} {filling} />
    {:else if field.kind === 'worked'}
      <NumberField {field} value={workedOut(field)} />
    {:else if field.kind === 'tick'}
      {const on = $derived(numberIn(values, field) === 1)}
      <button
        type="button"
        role="checkbox"
        aria-checked={on}
        disabled={!filling}
        onclick={() => filling?.change({ type: 'set-value', field: field.id, value: !on })}
      >
        {field.name}
        <span>
          {#if on}<Check size={16} strokeWidth={3} />{/if}
        </span>
      </button>
    {:else if field.kind === 'button'}
      <RollButton name={field.name} formula={field.formula} plain={plain(field.formula)} {roll} />
    {:else}
      <div class="whole">
        {#if field.kind === 'pool'}
          {const pool = $derived(isWord(field) ? textIn(values, field) : poolIn(values, field))}
          <PoolMeter {field} {pool} {filling} {history} />
        {:else if field.kind === 'text'}
          <TextField {field} text={textIn(values, field)} {plain} {filling} {roll} />
        {:else}
          <ListField {field} rows={rowsIn(values, field)} {layout} {plain} {filling} {roll} />
        {/if}
      </div>
    {/if}
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  .whole {
    grid-column: 1 / -1;
    margin-block: 2px;
  }

  .heading {
    margin-top: var(--space-2);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: var(--touch);
    padding: 0 var(--space-3) 0 10px;
    border-radius: var(--radius-md);
    box-shadow: inset 0 0 0 1px var(--paper-line);
    font-size: var(--text-sm);
    font-weight: 700;
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
    text-align: left;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1px solid var(--ink-2);
    border-radius: var(--radius-sm);
  }
</style>
