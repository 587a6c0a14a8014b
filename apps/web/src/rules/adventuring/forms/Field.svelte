<!-- A labelled field of the editor, with what is wrong in it. -->
<script lang="ts" generics="Value extends string | number | null | undefined">
  import Fault from './Fault.svelte';

  interface Props {
    label: string;
    value: Value;
    fault: string | undefined;
    type?: 'text' | 'number';
    placeholder?: string;
    /** Offered while typing. Any other words will do too. */
    ideas?: readonly string[];
  }

  let { label, value = $bindable(), fault, type = 'text', placeholder, ideas }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    class={['field', type]}
    {type}
    inputmode={type === 'number' ? 'numeric' : undefined}
    autocomplete="off"
    {placeholder}
    list={ideas && `${id}-ideas`}
    aria-invalid={fault !== undefined}
    aria-describedby="{id}-fault"
    bind:value
  />
  {#if ideas}
    <datalist id="{id}-ideas">
      {#each new Set(ideas) as idea (idea)}<option value={idea}></option>{/each}
    </datalist>
  {/if}
  <Fault id="{id}-fault" {label} {fault} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .number {
    padding-right: var(--space-1);
    font-weight: 700;
  }

  [aria-invalid='true'] {
    border-color: var(--warn);
  }
</style>
