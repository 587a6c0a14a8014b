<script lang="ts">
  import type { Field } from '@dodeca/open/public';
  import { figure } from '@dodeca/protocol';
  import InPlace from '../../../ui/InPlace.svelte';
  import { draftOf, type Filling, numberFor } from './filling.ts';

  interface Props {
    field: Field;
    /** Undefined where it cannot be worked out. */
    value: number | undefined;
    filling?: Filling | undefined;
  }

  const { field, value, filling }: Props = $props();

  async function save(typed: string): Promise<boolean> {
    const number = numberFor(field, typed);
    if (number === null || !filling) return false;
    return filling.change({ type: 'set-value', field: field.id, value: number });
  }
</script>

<div
  class={{ worked: field.kind === 'worked' }}
  title={field.kind === 'worked' ? `@${field.key} = ${field.formula}` : `@${field.key}`}
>
  <b>{field.name}</b>
  <span class="display">
    {#if filling && value !== undefined}
      <InPlace
        bare
        required
        name={draftOf(filling, field)}
        label={field.name}
        value={String(value).replace('-', '−')}
        inputmode="text"
        {save}
      />
    {:else}
      <output aria-label={field.name} aria-live="off">
        {value === undefined ? '?' : figure(value)}
      </output>
    {/if}
  </span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--touch);
    padding-left: 10px;
    border-radius: var(--radius-md);
    box-shadow: inset 0 0 0 1px var(--paper-line);
  }

  b {
    min-width: 0;
    padding-block: var(--space-1);
    font-size: var(--text-sm);
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
  }

  .worked b {
    color: var(--ink-2);
    font-weight: 400;
  }

  span {
    flex: none;
    font-size: var(--text-lg);
  }

  output {
    display: block;
    min-width: var(--touch);
    padding-inline: var(--space-1);
    text-align: center;
  }
</style>
