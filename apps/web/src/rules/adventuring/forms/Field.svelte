<!-- A labelled field of the editor, with what is wrong in it. -->
<script lang="ts" generics="Value extends string | number | null | undefined">
  interface Props {
    label: string;
    value: Value;
    fault: string | undefined;
    type?: 'text' | 'number';
    placeholder?: string;
  }

  let { label, value = $bindable(), fault, type = 'text', placeholder }: Props = $props();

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
    aria-invalid={fault !== undefined}
    aria-describedby="{id}-fault"
    bind:value
  />
  <small id="{id}-fault" aria-live="polite">{fault && `${label} ${fault}.`}</small>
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

  small:not(:empty) {
    margin-top: var(--space-1);
    color: var(--warn);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
